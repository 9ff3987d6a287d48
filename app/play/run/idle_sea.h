// Keeps the raft riding the swell, for the picture alone, while its world is not being stepped.
#pragma once

#include "app/viewport/live_run.h"

namespace roulis {

class IdleSea {
public:
    /// Sets the picture's sea and board. The first call takes a copy of the world, which must be at sea.
    void advance(Frame& picture, const World& world, double seconds);
    const Raft& raft() const { return current_->get<Raft>(current_->raft); }

private:
    std::optional<World> current_;
    std::optional<World> previous_;
    TickClock clock_;
};

} // namespace roulis
