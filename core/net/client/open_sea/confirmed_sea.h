// The server's world, rebuilt by a client from a state and the inputs that were played after it.
#pragma once

#include "core/net/wire/sea_messages.h"

#include <map>

namespace roulis {

class ConfirmedSea {
public:
    explicit ConfirmedSea(World state) : world_(std::move(state)) {}

    const World& world() const { return world_; }
    std::int32_t tick() const { return static_cast<std::int32_t>(world_.tick); }
    /// Those of the tick before.
    const SeatInputs& lastInputs() const { return lastInputs_; }
    /// Its hash has differed from the server's. It plays nothing more until it is given a state.
    bool hasParted() const { return hasParted_; }

    void restartFrom(World state);
    /// In any order, and any number of times.
    Result<void> add(const SeaTicks& ticks);
    /// Returns false if it does not have the next tick.
    bool playNext();
    /// The first tick that it has, if that is not the next.
    std::optional<std::int32_t> endOfGap() const;

private:
    struct Played {
        SeatInputs inputs;
        std::optional<std::uint32_t> hashAfter;
    };

    World world_;
    SeatInputs lastInputs_{};
    std::map<std::int32_t, Played> waiting_;
    bool hasParted_ = false;
};

} // namespace roulis
