#include "app/play/replays/run_log.h"

#include "app/common/qt_text.h"
#include "app/play/replays/replay_files.h"

#include <QCoreApplication>
#include <QDateTime>

namespace roulis {
namespace {

void append(QFile& file, std::string_view text) {
    if (file.isOpen() && !text.empty())
        file.write(text.data(), std::ssize(text));
}

} // namespace

RunLog::RunLog(std::shared_ptr<const ReplayOpening> opening)
    : opening_(std::move(opening)), recorder_(opening_->recorder) {}

void RunLog::createFile() {
    QDir folder = recentRunsFolder();
    folder.mkpath(".");
    // Only files that were named here: the player may have saved others beside them.
    const QString pattern = "run-*-*.*-*" + toQt(replayExtension);
    const QStringList newestFirst = folder.entryList({pattern}, QDir::Files, QDir::Name | QDir::Reversed);
    for (const QString& old : newestFirst.mid(runsKept - 1))
        folder.remove(old);

    file_.setFileName(
        folder.filePath(QString("run-%1-%2%3")
                            .arg(QDateTime::currentDateTimeUtc().toString("yyyy-MM-dd-HHmmss.zzz"))
                            .arg(QCoreApplication::applicationPid())
                            .arg(toQt(replayExtension))));
    if (file_.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        append(file_, opening_->text);
}

void RunLog::record(const World& world, const Input& input) {
    if (inputs_.empty())
        createFile();
    inputs_.push_back(input);
    const std::string line = recorder_.record(world, input, marks);
    body_ += line;
    append(file_, line);
}

void RunLog::close(const World& world) {
    append(file_, ReplayRecorder(recorder_).close(world, marks));
    file_.close();
}

std::string RunLog::text(const World& world) const {
    return opening_->text + body_ + ReplayRecorder(recorder_).close(world, marks);
}

} // namespace roulis
