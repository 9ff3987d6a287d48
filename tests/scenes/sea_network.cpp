#include "tests/scenes/sea_network.h"

#include "core/game/pilot/proven_archipelago.h"

namespace roulis::scenes {

std::shared_ptr<const Archipelago> sharedIsles() {
    static const std::shared_ptr<const Archipelago> isles = provenArchipelago(7);
    return isles;
}

World stormySea() {
    World world = openSeaWorld(sharedIsles(), 0);
    world.tick = 60 * ticksPerSecond;
    world.sea.litTicks = {1, 2, 3, 4, never};
    world.sea.storm = 1;
    return world;
}

void SeaTerminal::advanceUser(int ticks) {
    client->advance(ticks, steer);
    for (const Event& event : client->takeEvents())
        events.push_back(event);
}

SeaNetwork::SeaNetwork(SeaSettings settings, Admission admission, std::uint64_t seed)
    : SeededLinks(seed), server(std::move(settings), std::move(admission), *this, cryptography) {}

SeaTerminal& SeaNetwork::addRaw() {
    return terminals_.emplace_back(*this, LinkQuality{});
}

SeaTerminal& SeaNetwork::addClient(ClientSettings settings, LinkQuality quality) {
    SeaTerminal& terminal = terminals_.emplace_back(*this, quality);
    terminal.client.emplace(
        std::move(settings), [](std::uint64_t /*seed*/) { return sharedIsles(); }, terminal, cryptography);
    return terminal;
}

SeaTerminal& SeaNetwork::addPlayer(const std::string& name, LinkQuality quality) {
    SeaTerminal& terminal = addClient({{"main", name}}, quality);
    runUntil([&] { return terminal.client->isPlaying(); }, 10);
    return terminal;
}

SeaTerminal& SeaNetwork::addBot(const std::string& name, LinkQuality quality) {
    SeaTerminal& terminal = addClient({{.room = "main", .name = name, .isBot = true}}, quality);
    terminal.steer = SeaBot(*terminal.client);
    runUntil([&] { return terminal.client->isPlaying(); }, 10);
    return terminal;
}

} // namespace roulis::scenes
