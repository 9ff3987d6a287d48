// A server of races and its clients, on seeded links.
#pragma once

#include "core/net/client/race_bot.h"
#include "core/net/server/server.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/seeded_link.h"

#include <list>

namespace roulis::scenes {

constexpr int second = ticksPerSecond;

/// With no `client`, the test sends packets itself and reads `heard`.
class Terminal final : public LinkEnd {
public:
    using LinkEnd::LinkEnd;

    template <class Kind>
    std::vector<Kind> heardOf() const {
        std::vector<Kind> found;
        for (const Message& message : heard)
            if (const auto* one = std::get_if<Kind>(&message))
                found.push_back(*one);
        return found;
    }

    const JoinedRace& race() const { return *client->race(); }
    bool hasResults() const { return client->race() && race().results(); }

    std::optional<RaceClient> client;
    std::optional<RaceBot> bot;
    Steer steer = [](const Race& /*race*/, std::size_t /*seat*/) { return Input{}; };

    std::vector<Message> heard;

private:
    GameClient* user() override { return client ? &*client : nullptr; }
    void hear(std::string_view packet) override { heard.push_back(must(decode(packet))); }
    void advanceUser(int ticks) override;
};

ServerSettings serving(const Level& level, std::optional<std::size_t> players = std::nullopt);

class SeededNetwork final : public SeededLinks {
public:
    explicit SeededNetwork(const ServerSettings& settings, std::uint64_t seed = 1);

    Terminal& addRaw(const std::string& address = "here");
    /// A raw terminal that has been let into the room.
    Terminal& addRawMember(const std::string& name, const std::string& room = "main");
    Terminal& addClient(ClientSettings settings, LinkQuality quality = {});
    Terminal& addPlayer(const std::string& name, LinkQuality quality = {});
    Terminal& addBot(const std::string& name, LinkQuality quality = {});

    RaceServer server;
    /// What each snapshot to this terminal is taken to cost the server.
    std::pair<const Terminal*, double> costlySnapshots{nullptr, 0};

private:
    GameServer& served() override { return server; }
    double costOf(const LinkEnd& to, std::string_view packet) const override;

    std::list<Terminal> terminals_;
};

} // namespace roulis::scenes
