// A server and its clients in one thread, joined by links whose delay, loss and reordering come from a seed.
#pragma once

#include "core/net/client/race_bot.h"
#include "core/net/server/server.h"
#include "tests/scenes/scenes.h"

#include <list>

namespace roulis::scenes {

constexpr int second = ticksPerSecond;

struct LinkQuality {
    double roundTripMilliseconds = 0;
    double jitterMilliseconds = 0; ///< Each packet is up to this much early or late, each way.
    double loss = 0;               ///< Each way.
};

constexpr LinkQuality poorLink{150, 30, 0.05};

/// Repeatable, and no secret at all.
class ToyCryptography final : public Cryptography {
public:
    Secret randomSecret() override;
    Secret sign(std::string_view password, const Secret& nonce) const override;
    bool areEqual(const Secret& one, const Secret& other) const override { return one == other; }

private:
    Random random_{1};
};

/// One direction of a connection. A reliable packet that is lost comes a round trip later, and in order.
class Pipe {
public:
    void put(std::int64_t now, std::string_view packet, Delivery delivery, const LinkQuality& quality,
             Random& random);
    std::vector<std::string> take(std::int64_t now);
    bool isEmpty() const { return packets_.empty(); }

private:
    std::multimap<double, std::string> packets_;
    double lastReliable_ = 0;
};

class SeededNetwork;

/// A client's end. With no `client`, the test sends packets itself and reads `heard`.
class Terminal final : public ClientLine {
public:
    Terminal(SeededNetwork& network, LinkQuality linkQuality) : quality(linkQuality), network_(network) {}

    void dial() override;
    void hangUp() override { hungUp_ = true; }
    void send(std::string_view packet, Delivery delivery = Delivery::reliable) override;
    void say(const Message& message) { send(encode(message)); }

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

    LinkQuality quality;
    std::string address = "here";
    bool isCut = false;
    int ticksPerAdvance = 1; ///< More, for a slow window.
    int clockSpeed = 1;

    std::optional<RaceClient> client;
    std::optional<RaceBot> bot;
    Steer steer = [](const Race& /*race*/, std::size_t /*seat*/) { return Input{}; };

    std::vector<Message> heard;
    std::string allSent;
    std::size_t bytesHeard = 0; ///< With the headers that ENet, UDP and IP would add.

private:
    friend SeededNetwork;

    SeededNetwork& network_;
    PeerId peer_ = 0;
    bool hungUp_ = false;
    bool hungUpOn_ = false;
    Pipe up_;
    Pipe down_;
};

ServerSettings serving(const Level& level, std::optional<std::size_t> players = std::nullopt);

class SeededNetwork final : private ServerServices {
public:
    explicit SeededNetwork(const ServerSettings& settings, std::uint64_t seed = 1);

    Terminal& addRaw(const std::string& address = "here");
    /// A raw terminal that has been let into the room.
    Terminal& addRawMember(const std::string& name, const std::string& room = "main");
    Terminal& addClient(ClientSettings settings, LinkQuality quality = {});
    Terminal& addPlayer(const std::string& name, LinkQuality quality = {});
    Terminal& addBot(const std::string& name, LinkQuality quality = {});

    void run(std::int64_t ticks);
    /// Fails the test if it takes more than this long.
    void runUntil(const std::function<bool()>& done, int mostSeconds = 120);

    std::int64_t now = 0;
    ToyCryptography cryptography;
    RaceServer server;
    std::vector<std::string> logged;
    std::vector<std::string> replays;
    bool choresAreStuck = false;
    /// What each snapshot to this terminal is taken to cost the server.
    std::pair<const Terminal*, double> costlySnapshots{nullptr, 0};

private:
    friend Terminal;

    void send(PeerId peer, std::string_view packet, Delivery delivery) override;
    void hangUp(PeerId peer) override;
    void log(std::string_view line) override { logged.emplace_back(line); }
    void defer(std::function<void()> work, std::function<void()> done) override;
    Result<std::optional<std::string>> keepReplay(std::string_view text) override;
    double workSeconds() const override { return workSeconds_; }

    void carryUp(Terminal& terminal);
    void carryDown(Terminal& terminal) const;

    Random random_;
    std::list<Terminal> terminals_;
    std::map<PeerId, Terminal*> peers_;
    PeerId lastPeer_ = 0;
    std::vector<std::function<void()>> chores_;
    double workSeconds_ = 0;
};

} // namespace roulis::scenes
