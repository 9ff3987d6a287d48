// A server of the open sea and its clients, on seeded links.
#pragma once

#include "core/net/client/open_sea/sea_bot.h"
#include "core/net/server/open_sea/sea_server.h"
#include "tests/scenes/seeded_link.h"

#include <list>

namespace roulis::scenes {

/// 100 ms each way.
constexpr LinkQuality distantLink{200, 20, 0.05};

/// Made once.
std::shared_ptr<const Archipelago> sharedIsles();
/// With nobody in it, four lights lit, and the weather at its worst.
World stormySea();

/// With no `client`, the test sends packets itself and reads `heard`.
class SeaTerminal final : public LinkEnd {
public:
    using LinkEnd::LinkEnd;

    const JoinedSea& sea() const { return *client->sea(); }
    std::size_t seat() const { return sea().seat(); }

    std::optional<SeaClient> client;
    SeaSteer steer = [](const World& /*world*/, std::size_t /*seat*/) { return Input{}; };
    std::vector<Event> events;
    std::vector<std::string> heard;

private:
    GameClient* user() override { return client ? &*client : nullptr; }
    void hear(std::string_view packet) override { heard.emplace_back(packet); }
    void advanceUser(int ticks) override;
};

class SeaNetwork final : public SeededLinks {
public:
    explicit SeaNetwork(SeaSettings settings = {sharedIsles()}, Admission admission = {},
                        std::uint64_t seed = 1);

    SeaTerminal& addRaw();
    /// It has only dialled.
    SeaTerminal& addClient(ClientSettings settings, LinkQuality quality = {});
    /// These two run until it is playing.
    SeaTerminal& addPlayer(const std::string& name, LinkQuality quality = {});
    SeaTerminal& addBot(const std::string& name, LinkQuality quality = {});

    const World& world() const { return server.world(); }

    SeaServer server;

private:
    GameServer& served() override { return server; }

    std::list<SeaTerminal> terminals_;
};

} // namespace roulis::scenes
