// Crews through a client, as a person would.
#pragma once

#include "core/game/pilot/crew/crew_bot.h"
#include "core/net/client/open_sea/sea_client.h"

namespace roulis {

class SeaBot {
public:
    explicit SeaBot(const SeaClient& client) : client_(client) {}

    /// A SeaSteer.
    Input operator()(const World& world, std::size_t seat);

private:
    const SeaClient& client_;
    std::size_t seat_ = 0;
    CrewBot bot_{0};
};

} // namespace roulis
