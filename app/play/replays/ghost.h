// An earlier run that rolls beside the player's, in a world of its own.
#pragma once

#include "core/game/records/replay_player.h"
#include "render/frame.h"

namespace roulis {

class Ghost {
public:
    /// `played` is the level that it is to race on.
    Ghost(Replay replay, const Level& played);

    /// Its run was on another version of the level, so it may roll through walls.
    bool isStale() const { return stale_; }
    std::int64_t lastTick() const { return player_.lastTick(); }

    void keepUpWith(std::int64_t tick);
    /// A share of the way from its last tick but one to its last.
    MarbleView view(double share) const;

private:
    Pose pose() const;

    bool stale_;
    ReplayPlayer player_;
    Pose previous_;
};

} // namespace roulis
