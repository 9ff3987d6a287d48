#include "app/shell/main_window.h"

#include "app/common/actions.h"
#include "app/common/labels.h"
#include "app/common/style.h"
#include "app/editor/editor.h"
#include "app/play/arcade.h"
#include "app/shell/file_actions.h"
#include "app/shell/language.h"
#include "app/shell/manual/manual_pages.h"
#include "app/shell/manual/manual_window.h"
#include "app/shell/play_actions.h"
#include "app/shell/race_actions.h"
#include "app/viewport/board_view.h"
#include "app/viewport/quality_menu.h"
#include "core/level/making/generate.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace roulis {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto layoutKey = "window/layout";

QString pageFor(const Mode& mode) {
    static const QHash<QString, QString> pages{{"editorMode", "manual"},        {"lobbyScreen", "racing"},
                                               {"raceScreen", "racing"},        {"openSeaScreen", "open-sea"},
                                               {"sharedSeaScreen", "open-sea"}, {"voyageScreen", "sea"}};
    return QString("docs/%1.md").arg(pages.value(mode.objectName(), "playing"));
}

} // namespace

MainWindow::MainWindow(std::optional<QSize> size) : document_(*generateLevel({})), view_(new BoardView) {
    setAcceptDrops(true);
    QToolBar* toolBar = addToolBar(tr("Main Tool Bar"));
    toolBar->setObjectName("mainToolBar");
    toolBar->setMovable(false);
    toolBar->setIconSize({20, 20});

    QMenu* fileMenu = menuBar()->addMenu(tr("&File"));
    files_ = std::make_unique<FileActions>(document_, *this, *fileMenu, *toolBar);
    fileMenu->addSeparator();
    fileMenu->addAction(makeAction(this, {"quit", tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q}, &QWidget::close));

    editor_ = std::make_unique<Editor>(document_, *view_, *this, *toolBar);
    connect(&editor_->commands(), &SelectionCommands::otherDataPasted, files_.get(),
            &FileActions::openClipboard);
    const std::vector preferences{qualityPreference(*view_), appearancePreference(),
                                  languagePreference(*this)};
    editor_->viewMenu().addSeparator();
    for (const Preference& preference : preferences)
        addPreference(editor_->viewMenu(), preference);
    addLayoutActions(editor_->viewMenu());
    play_ = std::make_unique<PlayActions>(*this, *menuBar()->addMenu(tr("&Play")));
    play_->arcade().setPreferences(preferences);
    race_ = std::make_unique<RaceActions>(*this, *menuBar()->addMenu(tr("&Race")));
    addHelpMenu();

    connect(&document_, &Document::pathChanged, this, &MainWindow::updateTitle);
    connect(&document_.history(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
    connect(&document_, &Document::replaced, editor_.get(), &Editor::activate);
    connect(view_, &BoardView::modeChanged, this, &MainWindow::followMode);
    updateTitle();

    const QSettings settings;
    if (size)
        resize(*size);
    else if (!restoreGeometry(settings.value(geometryKey).toByteArray()))
        resize(QSize(1400, 880).boundedTo(screen()->availableSize() - QSize(16, 48)));
    editor_->arrangeDocks();
    restoreState(settings.value(layoutKey).toByteArray());
    editor_->activate();
}

MainWindow::~MainWindow() {
    view_->disconnect(this);
    race_.reset();
    play_.reset();
    // The panels and modes refer to the document and the editor, which would otherwise go first.
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void MainWindow::addLayoutActions(QMenu& menu) {
    menu.addSeparator();
    QMenu* panels = menu.addMenu(tr("&Panels"));
    connect(panels, &QMenu::aboutToShow, this, [this, panels] {
        panels->clear();
        for (QDockWidget* dock : findChildren<QDockWidget*>())
            panels->addAction(dock->toggleViewAction());
    });
    menu.addAction(
        makeAction(this, {"resetLayout", tr("Reset the &Layout")}, [this] { editor_->arrangeDocks(); }));
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    QAction* manual = makeAction(this, {"showManual", tr("&Manual"), {}, Qt::Key_F1},
                                 [this] { showManual(pageFor(*view_->mode())); });
    addAction(manual); // Its key must work while the menu bar is hidden.
    menu->addActions({manual, makeAction(this, {"showTutorial", tr("&Tutorial")},
                                         [this] { showManual("docs/tutorial.md"); })});
    menu->addSeparator();
    menu->addAction(makeAction(this, {"about", tr("&About Roulis")}, [this] {
        QMessageBox::about(this, tr("About Roulis"),
                           tr("<h3>Roulis %1</h3><p>A studio for tilting-board marble mazes.</p>"
                              "<p>Free software under the MIT licence.</p>")
                               .arg(ROULIS_VERSION));
    }));
}

void MainWindow::showManual(const QString& page) {
    if (!QFileInfo::exists(manualUrl(page).toLocalFile()))
        return showError(this, tr("The manual is not installed."),
                         tr("It should be in %1.").arg(manualUrl({}).toLocalFile()));
    if (manual_ == nullptr)
        manual_ = new ManualWindow(this);
    manual_->turnTo(manualUrl(page));
    manual_->show();
    manual_->raise();
    manual_->activateWindow();
}

void MainWindow::updateTitle() {
    // Qt takes [*] for the place of the modified mark, and a doubled one for itself.
    setWindowTitle(files_->documentName().replace("[*]", "[*][*]") + "[*] — Roulis");
    setWindowModified(document_.isModified());
}

void MainWindow::followMode() {
    const bool editing = editor_->isActive();
    statusBar()->setVisible(editing);
    if (editing && !editorLayout_.isEmpty()) {
        restoreState(std::exchange(editorLayout_, {}));
    } else if (!editing && editorLayout_.isEmpty()) {
        editorLayout_ = saveState();
        for (QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            if (part->inherits("QDockWidget") || part->inherits("QToolBar"))
                part->hide();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(race_->mayClose() && files_->mayDiscard() && play_->mayClose());
    if (!event->isAccepted())
        return;
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(layoutKey, editorLayout_.isEmpty() ? saveState() : editorLayout_);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->source() == nullptr && FileActions::mayHoldMaze(*event->mimeData()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    files_->openSoon(*event->mimeData());
}

} // namespace roulis
