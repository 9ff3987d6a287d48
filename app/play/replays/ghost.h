// An earlier run that rolls beside the player's, in a world of its own.
#pragma once

#include "core/game/records/replay_player.h"
#include "render/frame.h"

namespace roulis {

/// A ghost fades as it covers the watched marble, so that it never hides it.
std::uint8_t ghostAlpha(const Level& level, const MarbleView& ghost, const MarbleView& watched);

class Ghost {
public:
    /// A place on its way at which the player's time is compared with its own.
    struct Split {
        Ball place;
        std::int64_t tick; ///< At which it first reached that.

        bool isReachedBy(const Ball& ball) const;
        bool isReachedBy(const World& world) const {
            return isRolling(world, world.marble) && isReachedBy(world.ball());
        }
    };

    /// `played` is the level that it is to race on.
    Ghost(Replay replay, const Level& played);

    /// Its run was on another version of the level, so it may roll through walls.
    bool isStale() const { return stale_; }
    std::int64_t lastTick() const { return player_.lastTick(); }

    /// In order. A stale ghost has none.
    std::span<const Split> splits() const { return splits_; }

    void keepUpWith(std::int64_t tick);
    /// A share of the way from its last tick but one to its last.
    MarbleView view(double share) const;

private:
    void findSplits();

    bool stale_;
    ReplayPlayer player_;
    MarbleView previous_;
    std::vector<Split> splits_;
};

} // namespace roulis
