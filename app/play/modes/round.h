// A level that is yet to be made, and what comes after it. Each way of playing is a chain of these.
#pragma once

#include "app/play/packs/pack_files.h"
#include "core/base/progress.h"

#include <QDate>

#include <functional>

namespace roulis {

struct Round {
    enum class Origin {
        design, ///< The open document, as it stands.
        trial,  ///< The document from another start. It sets no records.
        pack,
        generated,
    };

    Origin origin = Origin::generated;
    QString caption;
    QString title; ///< For a level that has none of its own.
    QString hint;
    /// Runs off the UI thread.
    std::function<Result<Level>(Progress&)> make;
    /// Takes the level just won. Empty if nothing follows.
    std::function<Round(std::shared_ptr<const Level>)> next;
    /// The next round's level, if it is at sea and may be sailed to.
    std::shared_ptr<const Level> nextIsland;
    int endlessStage = 0;
};

/// A level that exists already. But for a trial, harder mazes follow it.
Round givenRound(std::shared_ptr<const Level> level, Round::Origin origin, const QString& name);
Round packRound(const SharedPack& pack, std::size_t place);
Round endlessRound(std::uint64_t seed, int stage);
Round dailyRound(QDate utcDate);
/// The board of 60 numbered holes that comes with the game.
Round labyrinthRound();
Round codeRound(const QString& code);

} // namespace roulis
