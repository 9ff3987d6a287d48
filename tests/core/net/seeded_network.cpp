#include "tests/core/net/seeded_network.h"

namespace roulis::scenes {

void Terminal::advanceUser(int ticks) {
    if (bot)
        bot->advance(ticks);
    else
        client->advance(ticks, steer);
}

ServerSettings serving(const Level& level, std::optional<std::size_t> players) {
    return {.rooms = {.venue = must(prepareVenue(trackText(level))), .players = players}};
}

SeededNetwork::SeededNetwork(const ServerSettings& settings, std::uint64_t seed)
    : SeededLinks(seed), server(settings, *this, cryptography) {}

Terminal& SeededNetwork::addRaw(const std::string& address) {
    Terminal& terminal = terminals_.emplace_back(*this, LinkQuality{});
    terminal.address = address;
    return terminal;
}

Terminal& SeededNetwork::addRawMember(const std::string& name, const std::string& room) {
    Terminal& terminal = addRaw();
    terminal.say(Hello{});
    terminal.say(Join{room, name});
    run(1);
    return terminal;
}

Terminal& SeededNetwork::addClient(ClientSettings settings, LinkQuality quality) {
    Terminal& terminal = terminals_.emplace_back(*this, quality);
    terminal.client.emplace(std::move(settings), terminal, cryptography);
    return terminal;
}

Terminal& SeededNetwork::addPlayer(const std::string& name, LinkQuality quality) {
    return addClient({{"main", name}}, quality);
}

Terminal& SeededNetwork::addBot(const std::string& name, LinkQuality quality) {
    Terminal& terminal = addClient({{.room = "main", .name = name, .isBot = true}}, quality);
    terminal.bot.emplace(*terminal.client, terminals_.size());
    return terminal;
}

double SeededNetwork::costOf(const LinkEnd& to, std::string_view packet) const {
    const bool costs = &to == costlySnapshots.first && std::holds_alternative<Snapshot>(must(decode(packet)));
    return costs ? costlySnapshots.second : 0;
}

} // namespace roulis::scenes
