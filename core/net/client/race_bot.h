// Plays through a client as a person would: it gets ready for each race, and drives.
#pragma once

#include "core/game/pilot/race_driver.h"
#include "core/net/client/client.h"

namespace roulis {

class RaceBot {
public:
    /// The guide to the level that was raced last. One is slow to make, so a crowd of bots should share it.
    using GuideShelf = std::shared_ptr<const RouteGuide>;

    RaceBot(RaceClient& client, std::uint64_t seed,
            std::shared_ptr<GuideShelf> shelf = std::make_shared<GuideShelf>())
        : client_(client), seed_(seed), shelf_(std::move(shelf)) {}

    /// In place of the client's own. Returns a race that the bot has had a seat in, as it ends.
    std::shared_ptr<const JoinedRace> advance(std::int64_t ticks);

private:
    RaceClient& client_;
    std::uint64_t seed_;
    std::shared_ptr<GuideShelf> shelf_;
    std::uint32_t readyFor_ = 0;
    std::shared_ptr<const JoinedRace> race_;
    std::optional<RaceDriver> driver_;
    bool reported_ = false;
};

} // namespace roulis
