#include "app/shell/autosave.h"

#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "app/common/wait_for.h"
#include "app/play/progress/progress_store.h"
#include "app/print/all_formats.h"
#include "app/shell/file_actions.h"
#include "core/base/files.h"
#include "core/level/files/level_json.h"

#include <QDateTime>
#include <QMessageBox>
#include <QPushButton>
#include <QUuid>

namespace roulis {
namespace {

/// An ordinary level, which can also be opened by hand.
constexpr auto levelSuffix = ".roulis";
/// The digest of the document's own file on one line, then its path.
constexpr auto originSuffix = ".origin";
constexpr auto lockSuffix = ".lock";

/// A second, and longer for a level that takes a while to write.
std::chrono::milliseconds delayFor(const Level& level) {
    return std::chrono::milliseconds(1000 + level.graph().cellCount() / 50);
}

DiskCopy readOrigin(const QString& path) {
    const QString text = toQt(readFile(nativePath(path), 1 << 20).value_or(""));
    return {text.section('\n', 1), text.section('\n', 0, 0).toLatin1()};
}

} // namespace

Autosave::Autosave(Document& document, FileActions& files, QWidget& window)
    : document_(document), files_(files), window_(window), folder_(playerFolder().filePath("unsaved")),
      name_(QUuid::createUuid().toString(QUuid::Id128)), lock_(folder_.filePath(name_ + lockSuffix)) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Autosave::store);
    // Queued, since the level changes before the history says whether it is the saved one.
    connect(&document_, &Document::levelChanged, this, &Autosave::followDocument, Qt::QueuedConnection);
    connect(&document_.history(), &QUndoStack::cleanChanged, this, &Autosave::followDocument,
            Qt::QueuedConnection);
}

Autosave::~Autosave() {
    remove(name_);
}

void Autosave::followDocument() {
    if (!document_.isModified()) {
        delay_.stop();
        job_.cancel();
        remove(name_);
    } else if (!delay_.isActive()) {
        delay_.start(delayFor(document_.level()));
    }
}

void Autosave::store() {
    job_.start([level = document_.sharedLevel()](Progress& /*progress*/) { return levelJson(*level); },
               [this](const std::string& level) {
                   const Result<void> written = write(level);
                   if (std::exchange(storing_, written.has_value()) && !written)
                       emit document_.noticed(tr("No spare copy of your unsaved work can be kept: %1")
                                                  .arg(translated(written.error())));
               });
}

Result<void> Autosave::write(const std::string& level) {
    folder_.mkpath(".");
    if (!lock_.isLocked() && !lock_.tryLock())
        return fail(
            say("file.locked"_id, "the file cannot be locked for writing").at(nativePath(lock_.fileName())));
    const DiskCopy& origin = files_.diskCopy();
    const QByteArray note = origin.digest + '\n' + origin.path.toUtf8();
    const Result<void> noted =
        writeFile(nativePath(folder_.filePath(name_ + originSuffix)), note.toStdString());
    return noted ? writeFile(nativePath(folder_.filePath(name_ + levelSuffix)), level) : noted;
}

void Autosave::remove(const QString& name) {
    folder_.remove(name + levelSuffix);
    folder_.remove(name + originSuffix);
}

bool Autosave::offerRecovery() {
    for (const QFileInfo& copy :
         folder_.entryInfoList({QString("*") + levelSuffix}, QDir::Files, QDir::Time)) {
        const QString name = copy.completeBaseName();
        QLockFile lock(folder_.filePath(name + lockSuffix));
        lock.setStaleLockTime(0); // However old it is, a lock holds for as long as its program runs.
        if (!lock.tryLock())
            continue;
        const DiskCopy origin = readOrigin(folder_.filePath(name + originSuffix));
        const Choice choice = ask(copy, origin);
        if (choice == Choice::discard)
            remove(name);
        if (choice == Choice::recover && recover(name, origin))
            return true;
    }
    return false;
}

Autosave::Choice Autosave::ask(const QFileInfo& copy, const DiskCopy& origin) const {
    const QString document = origin.path.isEmpty() ? tr("Untitled") : QFileInfo(origin.path).fileName();
    QMessageBox question(QMessageBox::Question, "Roulis",
                         tr("Roulis was stopped with unsaved changes to “%1”. A copy from %2 was kept.")
                             .arg(document, QLocale().toString(copy.lastModified(), QLocale::ShortFormat)),
                         QMessageBox::NoButton, &window_);
    question.setTextFormat(Qt::PlainText);
    QPushButton* recover = question.addButton(tr("&Recover"), QMessageBox::AcceptRole);
    const QPushButton* discard = question.addButton(tr("&Discard"), QMessageBox::DestructiveRole);
    question.setEscapeButton(question.addButton(tr("&Not Now"), QMessageBox::RejectRole));
    question.setDefaultButton(recover);
    question.exec();
    if (question.clickedButton() == recover)
        return Choice::recover;
    return question.clickedButton() == discard ? Choice::discard : Choice::later;
}

bool Autosave::recover(const QString& name, const DiskCopy& origin) {
    auto loaded = waitFor(&window_, tr("Recovering…"),
                          [file = nativePath(folder_.filePath(name + levelSuffix))](Progress& /*progress*/) {
                              return loadLevel(allFormats(), file);
                          });
    if (loaded && !*loaded)
        showError(&window_, tr("The copy cannot be opened."), translated(loaded->error()));
    if (!loaded || !*loaded)
        return false;
    files_.resume(std::move((*loaded)->level), origin);
    if (write(levelJson(document_.level()))) // At no moment is the work without a copy.
        remove(name);
    return true;
}

} // namespace roulis
