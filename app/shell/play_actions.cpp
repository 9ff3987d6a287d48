#include "app/shell/play_actions.h"

#include "app/common/actions.h"
#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "app/common/wait_for.h"
#include "app/editor/editor.h"
#include "app/play/arcade.h"
#include "app/play/packs/pack_editor.h"
#include "app/play/replays/replay_files.h"
#include "app/shell/file_actions.h"
#include "app/shell/main_window.h"
#include "app/viewport/board_view.h"
#include "core/base/files.h"

#include <QMenuBar>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace roulis {
namespace {

constexpr auto greetKey = "play/startAtMainMenu";

/// Reads the file off the UI thread, and hands it to `use`. Cancelling is no error.
template <class Load, class Use>
Result<void> loadAndUse(QWidget& window, const QString& path, Load load, Use use) {
    auto loaded = waitFor(&window, PlayActions::tr("Opening %1…").arg(QFileInfo(path).fileName()),
                          [path, load](Progress& /*progress*/) { return load(path); });
    if (loaded && !*loaded)
        return loaded->failure();
    if (loaded)
        use(std::move(**loaded));
    return {};
}

} // namespace

PlayActions::PlayActions(MainWindow& window, QMenu& menu)
    : QObject(&window), window_(window), arcade_(std::make_unique<Arcade>(window.view())) {
    fillMenu(menu);
    addFullScreen(menu);

    connect(arcade_.get(), &Arcade::designRequested, this, &PlayActions::design);
    connect(arcade_.get(), &Arcade::designPlayRequested, this, &PlayActions::playDocument);
    connect(&arcade_->session(), &PlaySession::editRequested, this, &PlayActions::edit);
    connect(&arcade_->session(), &PlaySession::proofOffered, this, &PlayActions::attach);
    connect(&window.editor(), &Editor::playRequested, this,
            [this](const std::shared_ptr<const Level>& level) {
                arcade_->play(givenRound(level, Round::Origin::trial, window_.files().fileName()));
            });
    connect(&window.editor(), &Editor::watchRequested, this,
            [this](const std::shared_ptr<const Level>& level, const std::vector<Input>& inputs) {
                arcade_->watch({*level, inputs, {.autopilot = inputs != level->proof}});
            });
    connect(&window.files(), &FileActions::playableChosen, this, [this](const QString& path) {
        if (const Result<void> opened = open(path); !opened)
            showError(&window_, tr("The file cannot be opened."), translated(opened.error()));
    });
}

PlayActions::~PlayActions() = default;

void PlayActions::fillMenu(QMenu& menu) {
    Arcade* arcade = arcade_.get();
    QAction* play = makeAction(
        this,
        {"play", tr("&Play the Open Level"), "play", Qt::Key_F5, tr("Play the open level against the clock")},
        &PlayActions::playDocument);
    QAction* home = makeAction(arcade,
                               {"mainMenu", tr("&Main Menu"), "home", Qt::Key_F2,
                                tr("The campaign, the open sea, endless play and the daily maze")},
                               &Arcade::showHome);
    QAction* back =
        makeAction(this, {"backToEditor", tr("&Back to the Editor"), {}, Qt::Key_F4}, &PlayActions::design);
    menu.addActions({play, back});
    menu.addSeparator();
    menu.addActions(
        {home, makeAction(arcade, {"showCampaign", tr("&Campaign")}, &Arcade::showCampaign),
         makeAction(arcade, {"showClassics", tr("C&lassics")}, &Arcade::showClassics),
         makeAction(arcade, {"showOpenSea", tr("&The Open Sea")}, &Arcade::showOpenSea),
         makeAction(arcade, {"playEndless", tr("&Endless")}, &Arcade::playEndless),
         makeAction(arcade, {"playDaily", tr("&Daily Maze")}, &Arcade::playDaily),
         makeAction(arcade, {"playLabyrinth", tr("The &Wooden Labyrinth")}, &Arcade::playLabyrinth)});
    menu.addSeparator();
    menu.addAction(makeAction(arcade, {"enterCode", tr("Enter a &Share Code…")}, &Arcade::askForCode));
    QAction* share = makeAction(this, {"copyCode", tr("C&opy the Open Level's Share Code")},
                                [this] { arcade_->copyShareCode(window_.document().sharedLevel()); });
    menu.addAction(share);
    menu.addAction(makeAction(this, {"openReplay", tr("Watch a &Replay…")}, [this] {
        if (const QString path = chooseReplay(&window_); !path.isEmpty())
            window_.files().open(path);
    }));
    menu.addAction(makeAction(this, {"editPack", tr("P&ack Editor…")}, &PlayActions::showPackEditor));
    menu.addSeparator();
    menu.addAction(makeAction(arcade, {"gameSettings", tr("Settin&gs…")}, &Arcade::showSettings));
    back->setEnabled(false);
    connect(&window_.view(), &BoardView::modeChanged, this, [this, back, share] {
        back->setEnabled(!window_.editor().isActive());
        share->setEnabled(window_.editor().isActive());
    });
    window_.addActions({play, home, back}); // Their keys must work while the menu bar is hidden.
    addToolBar(*home, *play);
}

/// A bar of its own, so that in a narrow window it is the editor's buttons that give way, and never Play.
void PlayActions::addToolBar(QAction& home, const QAction& play) {
    QToolBar* bar = window_.addToolBar(tr("Game"));
    bar->setObjectName("gameToolBar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    home.setIconText(tr("Game"));
    QAction* button = makeAction(this, {"playButton", tr("Play"), "play-dark", {}, play.statusTip()},
                                 &PlayActions::playDocument);
    button->setToolTip(play.toolTip());
    bar->addActions({&home, button});
    bar->widgetForAction(button)->setProperty("role", "primary");
    bar->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
}

void PlayActions::addFullScreen(QMenu& menu) {
    const auto placeMenuBar = [this] {
        window_.menuBar()->setVisible(!window_.isFullScreen() || window_.editor().isActive());
    };
    QAction* fullScreen =
        makeAction(this, {"fullScreen", tr("&Full Screen"), {}, Qt::Key_F11}, [this, placeMenuBar] {
            window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen);
            placeMenuBar();
        });
    connect(&window_.view(), &BoardView::modeChanged, this, placeMenuBar);
    menu.addAction(fullScreen);
    window_.addAction(fullScreen);
}

bool PlayActions::isPlayable(const QString& path) {
    const std::string extension = extensionOf(nativePath(path));
    return extension == packExtension || extension == replayExtension;
}

Result<void> PlayActions::open(const QString& path) {
    if (extensionOf(nativePath(path)) == packExtension)
        return loadAndUse(window_, path, loadPack, [this](Pack pack) { arcade_->playPack(std::move(pack)); });
    if (isSeaReplayFile(path))
        return loadAndUse(window_, path, loadSeaFilm,
                          [this](SeaFilm film) { arcade_->watchSea(std::move(film)); });
    return loadAndUse(window_, path, loadReplay, [this](const Replay& replay) { arcade_->watch(replay); });
}

void PlayActions::playDocument() {
    window_.files().finishEdits();
    arcade_->play(
        givenRound(window_.document().sharedLevel(), Round::Origin::design, window_.files().fileName()));
}

void PlayActions::greet() {
    if (QSettings().value(greetKey, true).toBool())
        arcade_->showHome();
}

bool PlayActions::mayClose() {
    QSettings().setValue(greetKey, !window_.editor().isActive());
    return packEditor_ == nullptr || packEditor_->mayDiscard();
}

void PlayActions::design() {
    QSettings().setValue(greetKey, false);
    window_.editor().activate();
    if (packEditorWaits_)
        showPackEditor();
}

void PlayActions::edit(const Level& level) {
    window_.files().startFrom(level);
}

void PlayActions::attach(const std::vector<Input>& inputs) {
    Level proved = window_.document().level();
    if (const Result<void> attached = attachProof(proved, inputs); !attached) {
        showError(&window_, tr("The run was not kept as the proof."), asSentence(attached.error()));
        return;
    }
    window_.document().edit(tr("Attach Proof"), std::move(proved));
    arcade_->session().screen().hud().announce(tr("This run is now the level's proof"));
}

void PlayActions::showPackEditor() {
    if (packEditor_ == nullptr) {
        packEditor_ = new PackEditor(
            [this] {
                window_.files().finishEdits();
                return window_.document().level();
            },
            &window_);
        connect(packEditor_, &PackEditor::editRequested, this, &PlayActions::edit);
        connect(packEditor_, &PackEditor::playRequested, this, [this](const Pack& pack) {
            packEditor_->hide(); // It would cover the board.
            packEditorWaits_ = true;
            window_.activateWindow();
            arcade_->playPack(pack);
        });
    }
    packEditorWaits_ = false;
    packEditor_->show();
    packEditor_->activateWindow();
}

} // namespace roulis
