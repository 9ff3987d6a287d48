#include "app/play/replays/replay_files.h"

#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "app/common/save_dialog.h"
#include "app/common/wait_for.h"
#include "app/files/user_files.h"
#include "app/play/progress/progress_store.h"
#include "app/play/widgets/outcome.h"
#include "core/game/records/replay_file.h"
#include "core/game/records/sea_replay.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace roulis {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(ReplayFiles)
};

QString replayFilter() {
    return Words::tr("Replays (*%1)").arg(toQt(replayExtension));
}

} // namespace

bool isSeaReplayFile(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           isSeaReplay(file.read(256).toStdString());
}

Result<Replay> loadReplay(const QString& path) {
    if (isSeaReplayFile(path))
        return fail(say("replay.of-open-sea"_id, "a game on the open sea can be watched, but not raced")
                        .at(nativePath(path)));
    Result<Replay> replay = readInput(nativePath(path), parseReplay, replayKind);
    if (!replay)
        return replay;
    if (const Result<World> end = verifyReplay(*replay); !end)
        return end.failure(nativePath(path));
    return replay;
}

QDir recentRunsFolder() {
    return playerFolder().filePath("recent-runs");
}

QString chooseReplay(QWidget* window) {
    return QFileDialog::getOpenFileName(window, Words::tr("Open a Replay"), recentRunsFolder().path(),
                                        replayFilter());
}

std::optional<Replay> openReplay(QWidget* window, const QString& path) {
    auto replay = waitFor(window, Words::tr("Checking the replay…"),
                          [path](Progress& /*progress*/) { return loadReplay(path); });
    return valueOrTell(window, Words::tr("The replay cannot be opened."), std::move(replay));
}

void saveReplayAs(QWidget* window, const QString& levelName, std::string_view text) {
    const QString path = askWhereToSave(window, Words::tr("Save the Replay"),
                                        QString(levelName).replace('/', '-') + toQt(replayExtension),
                                        replayFilter(), toQt(replayExtension));
    if (path.isEmpty())
        return;
    if (const Result<void> written = saveFile(nativePath(path), text, replayKind); !written)
        showError(window, Words::tr("The replay was not saved."), translated(written.error()));
}

QString marksText(const Marks& marks) {
    QStringList names;
    if (marks.autopilot)
        names += Words::tr("Autopilot");
    if (marks.assisted)
        names += Words::tr("Assisted");
    if (marks.paused)
        names += Words::tr("Paused");
    return names.join(" · ");
}

} // namespace roulis
