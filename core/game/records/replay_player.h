// Any moment of a replay, for the viewer and for ghosts.
#pragma once

#include "core/game/records/replay.h"

namespace roulis {

class ReplayPlayer {
public:
    explicit ReplayPlayer(Replay replay);

    const Replay& replay() const { return replay_; }
    const World& world() const { return world_; }
    std::int64_t tick() const { return world_.tick; }
    std::int64_t lastTick() const { return std::ssize(replay_.inputs); }
    bool atEnd() const { return tick() >= lastTick() || world_.isOver(); }

    /// One tick on. At the end it stays, with no events.
    void advance();
    /// To the very state that playing from the start gives. The tick is kept within the replay.
    void seek(std::int64_t tick);

private:
    Replay replay_;
    World world_;
    std::int64_t ticksPerKeyframe_;
    std::vector<World> keyframes_;
};

} // namespace roulis
