// A level that is yet to be made, and what comes after it. Each way of playing is a chain of these.
#pragma once

#include "app/play/packs/pack_files.h"
#include "core/base/progress.h"
#include "core/game/modes/endless_run.h"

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
    SharedPack pack; ///< If it is one of a pack's levels, at `place`.
    std::size_t place = 0;
    std::optional<EndlessRun> endless; ///< As it stood before this stage. What follows depends on the clock.
    std::optional<int> day;            ///< Whose daily maze it is.
};

/// A level that exists already. But for a trial, harder mazes follow it.
Round givenRound(std::shared_ptr<const Level> level, Round::Origin origin, const QString& name);
Round packRound(const SharedPack& pack, std::size_t place);
Round endlessRound(const EndlessRun& run);
/// As Records counts days.
int dayNumber(QDate utcDate);
Round dailyRound(QDate utcDate);
/// The board of 60 numbered holes that comes with the game.
Round labyrinthRound();
Round codeRound(const QString& code);

} // namespace roulis
