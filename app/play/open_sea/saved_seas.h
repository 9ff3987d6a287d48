// The games on the open sea that the player has not finished. Each archipelago has a folder of its own, so a
// new game never takes the place of another.
#pragma once

#include "app/play/open_sea/solo_sea.h"

#include <QDateTime>
#include <QDir>
#include <QFuture>

namespace roulis {

class SavedSeas {
public:
    /// What a menu says of a game, without the wait for its archipelago.
    struct Summary {
        std::uint64_t seed;
        int lit;
        std::int64_t ticks;
        QDateTime saved;
    };

    explicit SavedSeas(const QDir& folder) : folder_(folder) {}
    ~SavedSeas() { finishWriting(); }

    /// The latest first.
    std::vector<Summary> list() const;
    bool has(std::uint64_t seed) const;
    QDir folderOf(std::uint64_t seed) const;

    /// For any thread, after finishWriting(). A recording that does not lead to the saved state is left out.
    static Result<SeaGame> load(const QDir& folder, std::uint64_t seed);
    /// The recording, which may be long, is written in the background.
    Result<void> save(const SeaGame& game);
    void finishWriting() { writing_.waitForFinished(); }
    void remove(std::uint64_t seed);
    /// Renames the game's folder, and returns its new path. Empty if that fails.
    QString setAside(std::uint64_t seed) const;

private:
    QDir folder_;
    QFuture<void> writing_;
};

} // namespace roulis
