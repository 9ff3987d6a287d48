#include "app/play/progress/progress_store.h"

#include "app/common/qt_text.h"
#include "core/base/files.h"

#include <QLockFile>
#include <QStandardPaths>

namespace roulis {
namespace {

using namespace std::chrono_literals;

constexpr std::uintmax_t maxProgressBytes = 64 << 20;

} // namespace

QString nameForDamaged(const QString& path) {
    QString name = path + ".damaged";
    for (int number = 2; QFileInfo::exists(name); ++number)
        name = path + ".damaged-" + QString::number(number);
    return name;
}

QDir playerFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/roulis";
}

std::optional<LevelRecord> ProgressStore::best(std::uint64_t level) const {
    const auto found = records_.levels.find(level);
    return found == records_.levels.end() ? std::nullopt : std::optional(found->second);
}

void ProgressStore::refresh() {
    if (QFileInfo::exists(path()))
        update([](Records& /*records*/) {});
}

Result<Records> ProgressStore::readStored() {
    if (!QFileInfo::exists(path()))
        return Records{};
    const Result<std::string> text = readFile(nativePath(path()), maxProgressBytes);
    if (!text)
        return text.failure();
    Result<Records> stored = parseRecords(*text);
    if (stored)
        return stored;
    const QString aside = nameForDamaged(path());
    if (!QFile::rename(path(), aside))
        return stored.failure(nativePath(path()));
    emit trouble(tr("Your saved progress cannot be read."),
                 tr("%1: %2\n\nThe file has been set aside, unchanged, as %3, and a new one started.")
                     .arg(path(), translated(stored.error()), aside));
    return Records{};
}

void ProgressStore::update(const std::function<void(Records&)>& change) {
    folder_.mkpath(".");
    QLockFile lock(path() + ".lock");
    const Result<Records> stored =
        lock.tryLock(3s)
            ? readStored()
            : fail(say("file.locked"_id, "the file cannot be locked for writing").at(nativePath(path())));
    if (stored)
        records_ = merge(std::move(records_), *stored);
    change(records_);

    Result<void> saved;
    if (!stored)
        saved = stored.failure();
    else if (records_ != *stored)
        saved = writeFile(nativePath(path()), recordsJson(records_));
    if (std::exchange(saving_, saved.has_value()) && !saved)
        emit trouble(tr("Your progress cannot be saved."), translated(saved.error()));
}

} // namespace roulis
