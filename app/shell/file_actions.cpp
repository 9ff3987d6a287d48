#include "app/shell/file_actions.h"

#include "app/common/actions.h"
#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "app/common/save_dialog.h"
#include "app/common/wait_for.h"
#include "app/files/user_files.h"
#include "app/importing/reading_dialog.h"
#include "app/print/all_formats.h"
#include "app/shell/play_actions.h"
#include "app/workshop/book/book_dialog.h"
#include "app/workshop/export_dialog.h"
#include "core/level/files/level_json.h"
#include "core/level/making/generate.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QRandomGenerator>
#include <QTimer>
#include <QToolBar>

namespace roulis {
namespace {

QString localFileIn(const QMimeData& data) {
    return data.urls().value(0).toLocalFile();
}

QString filterFor(const Format& format) {
    return QString("%1 (*%2)").arg(translated(format.label), toQt(format.extension));
}

/// Besides the one that it is written with.
QStringList otherPatternsOf(const Format& format) {
    if (format.name == bitmapFormat.name)
        return {"*.jpg", "*.jpeg", "*.gif", "*.bmp", "*.pbm", "*.pgm", "*.ppm"};
    if (format.name == arrayFormat.name)
        return {"*.tsv", "*.json", "*.py"};
    return format.name == tiledFormat.name ? QStringList{"*.tmj"} : QStringList();
}

QString openFilters() {
    QStringList patterns;
    QStringList filters;
    for (const Format& format : allFormats()) {
        if (format.read == nullptr)
            continue;
        const QStringList own = QStringList{"*" + toQt(format.extension)} + otherPatternsOf(format);
        patterns += own;
        filters += QString("%1 (%2)").arg(translated(format.label), own.join(' '));
    }
    patterns.removeDuplicates();
    filters.prepend(FileActions::tr("Mazes (%1)").arg(patterns.join(' ')));
    filters.append(FileActions::tr("Level packs and replays (*.roulispack *.replay)"));
    filters.append(FileActions::tr("All files (*)"));
    return filters.join(";;");
}

/// Empty if the user cancels.
QString askWhereToSave(QWidget& window, const QString& title, const QString& suggestion,
                       const Format& format) {
    return roulis::askWhereToSave(&window, title, suggestion, filterFor(format), toQt(format.extension));
}

/// A field hands its text over when it loses the focus.
void finishTyping(const QWidget& window) {
    QWidget* field = window.focusWidget();
    if (field == nullptr || !(field->inherits("QLineEdit") || field->inherits("QAbstractSpinBox")))
        return;
    field->clearFocus();
    field->setFocus();
}

/// Keeps an action's shortcut from the window's text fields, which on X11 take Ctrl+E for End.
class ShortcutKeeper : public QObject {
public:
    ShortcutKeeper(QAction& action, const QWidget& window)
        : QObject(&action), action_(action), window_(window) {
        QApplication::instance()->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        return event->type() == QEvent::ShortcutOverride && QApplication::activeWindow() == &window_ &&
               action_.shortcut() == QKeySequence(static_cast<QKeyEvent*>(event)->keyCombination());
    }

private:
    const QAction& action_;
    const QWidget& window_;
};

} // namespace

FileActions::FileActions(Document& document, QWidget& window, QMenu& menu, QToolBar& toolBar)
    : QObject(&window), document_(document), window_(window), autosave_(document, *this, window) {
    QAction* create =
        makeAction(this, {"new", tr("&New"), "new", QKeySequence::New, tr("Start on a new maze")},
                   &FileActions::createMaze);
    QAction* choose =
        makeAction(this, {"open", tr("&Open…"), "open", QKeySequence::Open, tr("Open or import a maze")},
                   &FileActions::chooseAndOpen);
    QAction* store = makeAction(this, {"save", tr("&Save"), "save", QKeySequence::Save, tr("Save the level")},
                                &FileActions::save);
    QAction* storeAs = makeAction(this, {"saveAs", tr("Save &As…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                                  &FileActions::saveAs);
    QAction* write = makeAction(
        this,
        {"export", tr("&Export…"), "export", Qt::CTRL | Qt::Key_E, tr("Write the maze in another format")},
        &FileActions::exportMaze);
    new ShortcutKeeper(*write, window);
    menu.addActions({create, choose});
    recent_.fill(*menu.addMenu(tr("Open &Recent")), [this](const QString& path) { open(path); });
    menu.addAction(makeAction(this,
                              {"openClipboard",
                               tr("Open from the &Clipboard"),
                               {},
                               Qt::CTRL | Qt::SHIFT | Qt::Key_V,
                               tr("Read a maze from a picture or a text that you have copied")},
                              &FileActions::openClipboard));
    menu.addSeparator();
    menu.addActions({store, storeAs});
    menu.addSeparator();
    menu.addAction(write);
    menu.addAction(makeAction(
        this, {"book", tr("Puzzle &Book…"), {}, {}, tr("Make a PDF of many mazes, with solutions")},
        &FileActions::exportBook));
    toolBar.addActions({create, choose, store, write});
}

void FileActions::open(const QString& path) {
    if (PlayActions::isPlayable(path)) {
        emit playableChosen(path);
        return;
    }
    const QString name = QFileInfo(path).fileName();
    auto first =
        waitFor(&window_, tr("Opening %1…").arg(name),
                [file = nativePath(path)](Progress& progress) { return readFileFirst(file, progress); });
    if (!first)
        return;
    const bool failedAtFirst = !first->loaded;
    std::optional<LoadedLevel> loaded = accepted(std::move(*first), name, tr("The file cannot be opened."));
    if (!loaded)
        return;
    if (failedAtFirst)
        protectInput(nativePath(path));
    finishTyping(window_);
    const bool reopening = document_.hasUnsavedWork() && QFileInfo(path) == QFileInfo(document_.path());
    if (!mayDiscard())
        return;
    if (reopening && !document_.hasUnsavedWork())
        return; // The user has just saved over what was read.
    adopt(std::move(*loaded), path);
}

std::optional<LoadedLevel> FileActions::accepted(FirstReading first, const QString& name,
                                                 const QString& headline) {
    if (first.toReview) {
        ReadingDialog dialog(std::move(first), name, &window_);
        std::optional<LoadedLevel> loaded =
            dialog.exec() == QDialog::Accepted ? dialog.reading() : std::nullopt;
        if (loaded)
            loaded->warnings.clear(); // The user has seen them.
        return loaded;
    }
    if (first.loaded)
        return std::move(*first.loaded);
    showError(&window_, headline, translated(first.loaded.error()));
    return std::nullopt;
}

bool FileActions::mayHoldMaze(const QMimeData& data) {
    return !localFileIn(data).isEmpty() || data.hasImage() || (data.hasText() && !data.hasUrls());
}

void FileActions::openSoon(const QMimeData& data) {
    if (const QString path = localFileIn(data); !path.isEmpty())
        QTimer::singleShot(0, this, [this, path] { open(path); });
    else
        QTimer::singleShot(0, this, [this, pasted = PastedMaze(data)] { openPasted(pasted); });
}

void FileActions::openClipboard() {
    const QMimeData nothing;
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    openSoon(data != nullptr ? *data : nothing);
}

void FileActions::openPasted(const PastedMaze& pasted) {
    const QString headline = tr("No maze can be read from that.");
    if (pasted.isEmpty()) {
        showError(&window_, headline, tr("There is no picture and no text in it."));
        return;
    }
    auto first = waitFor(&window_, tr("Reading the maze…"),
                         [pasted](Progress& progress) { return readPastedFirst(pasted, progress); });
    std::optional<LoadedLevel> loaded =
        first ? accepted(std::move(*first), tr("Pasted maze"), headline) : std::nullopt;
    if (!loaded || !mayDiscard())
        return;
    source_.clear();
    diskCopy_ = {};
    document_.replace(std::move(loaded->level), {});
    document_.history().resetClean(); // No file holds it.
    document_.announce(loaded->warnings);
}

void FileActions::adopt(LoadedLevel file, const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    const bool imported = file.format->name != roulisFormat.name;
    source_ = imported ? absolute : QString();
    diskCopy_ = imported ? DiskCopy{} : DiskCopy::of(absolute);
    document_.replace(std::move(file.level), diskCopy_.path);
    document_.announce(file.warnings);
    recent_.add(absolute);
}

bool FileActions::mayDiscard() {
    finishTyping(window_);
    if (!document_.hasUnsavedWork())
        return true;
    QMessageBox question(QMessageBox::Warning, "Roulis", tr("Save the changes to “%1”?").arg(documentName()),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QString FileActions::fileName() const {
    return QFileInfo(document_.path().isEmpty() ? source_ : document_.path()).fileName();
}

QString FileActions::documentName() const {
    return fileName().isEmpty() ? tr("Untitled") : fileName();
}

void FileActions::startFrom(Level level) {
    if (!mayDiscard())
        return;
    source_.clear();
    diskCopy_ = {};
    document_.replace(std::move(level), {});
}

void FileActions::resume(Level level, const DiskCopy& origin) {
    source_.clear();
    diskCopy_ = origin;
    document_.replace(std::move(level), origin.path);
    document_.history().resetClean();
}

void FileActions::createMaze() {
    startFrom(*generateLevel({.seed = QRandomGenerator::global()->bounded(100'000U)}));
}

void FileActions::chooseAndOpen() {
    const QString path =
        QFileDialog::getOpenFileName(&window_, tr("Open"), recent_.lastFolder(), openFilters());
    if (!path.isEmpty())
        open(path);
}

bool FileActions::save() {
    if (document_.path().isEmpty())
        return saveAs();
    const DiskCopy::Choice choice = diskCopy_.askBeforeWriting(&window_);
    if (choice == DiskCopy::Choice::saveElsewhere)
        return saveAs();
    return choice == DiskCopy::Choice::write && saveTo(document_.path());
}

bool FileActions::saveAs() {
    const QString path = askWhereToSave(window_, tr("Save As"), suggestedPath(".roulis"), roulisFormat);
    return !path.isEmpty() && saveTo(path);
}

void FileActions::finishEdits() {
    finishTyping(window_);
    if (document_.job().isRunning())
        waitForJob(&window_, tr("Finishing the last edit…"), document_.job());
}

bool FileActions::saveTo(const QString& path) {
    finishEdits(); // What the panels show is what is saved.
    const auto text =
        waitFor(&window_, tr("Saving…"),
                [level = document_.sharedLevel()](Progress& /*progress*/) { return levelJson(*level); });
    if (!text)
        return false;
    if (const Result<void> written = saveFile(nativePath(path), *text, levelKind); !written) {
        showError(&window_, tr("The level was not saved."), translated(written.error()));
        return false;
    }
    diskCopy_ = DiskCopy::of(path);
    document_.markSaved(path);
    recent_.add(path);
    return true;
}

void FileActions::exportMaze() {
    finishEdits();
    ExportDialog(document_.sharedLevel(), suggestedPath(".svg"), &window_).exec();
}

void FileActions::exportBook() {
    finishEdits();
    BookDialog(document_.sharedLevel(), suggestedPath(tr("-book") + ".pdf"), &window_).exec();
}

QString FileActions::suggestedPath(const QString& extension) const {
    const QFileInfo file(document_.path().isEmpty() ? source_ : document_.path());
    if (file.filePath().isEmpty())
        return QDir(recent_.lastFolder()).filePath(tr("maze") + extension);
    return file.dir().filePath(file.completeBaseName() + extension);
}

} // namespace roulis
