// The player's records and best runs, in their data folder. Any number of running copies may share it.
#pragma once

#include "core/game/records/records.h"

#include <QDir>
#include <QObject>

#include <functional>

namespace roulis {

/// Where progress, ghosts and recent runs are kept.
QDir playerFolder();
/// An unused path beside this one, for setting aside what cannot be read.
QString nameForDamaged(const QString& path);

class ProgressStore : public QObject {
    Q_OBJECT

public:
    explicit ProgressStore(const QDir& folder) : folder_(folder) {}

    const Records& records() const { return records_; }
    std::optional<LevelRecord> best(std::uint64_t level) const;

    /// Takes in what other copies have stored.
    void refresh();
    /// Locks the file, merges it in, makes the change, and writes the result atomically. If it cannot be
    /// written, the change is still kept here, and goes out with the next.
    void update(const std::function<void(Records&)>& change);

signals:
    /// A damaged file was set aside, or progress could not be saved.
    void trouble(const QString& headline, const QString& details);

private:
    QString path() const { return folder_.filePath("progress.json"); }
    /// Fails if a file is there that must not be written over.
    Result<Records> readStored();

    QDir folder_;
    Records records_;
    bool saving_ = true; ///< Whether the last attempt worked, so that a full disk is reported once.
};

} // namespace roulis
