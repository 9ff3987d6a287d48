// Plays through a client as a person would: it gets ready for each race, and drives.
#pragma once

#include "core/game/race_driver.h"
#include "core/net/client.h"

namespace roulis {

class RaceBot {
public:
    RaceBot(RaceClient& client, std::uint64_t seed) : client_(client), seed_(seed) {}

    /// In place of the client's own. Returns a race that the bot has had a seat in, as it ends.
    std::shared_ptr<const JoinedRace> advance(std::int64_t ticks);

private:
    RaceClient& client_;
    std::uint64_t seed_;
    std::uint32_t readyFor_ = 0;
    std::shared_ptr<const RouteGuide> guide_;
    std::shared_ptr<const JoinedRace> race_;
    std::optional<RaceDriver> driver_;
    bool reported_ = false;
};

} // namespace roulis
