// A server and its clients in one thread, joined by links whose delay, loss and reordering come from a seed.
#pragma once

#include "core/math/random.h"
#include "core/net/client/game_client.h"
#include "core/net/server/game_server.h"

#include <map>

namespace roulis::scenes {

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

class SeededLinks;

/// A client's end of a link.
class LinkEnd : public ClientLine {
public:
    LinkEnd(SeededLinks& links, LinkQuality linkQuality);

    void dial() override;
    void hangUp() override { hungUp_ = true; }
    void send(std::string_view packet, Delivery delivery = Delivery::reliable) override;
    void say(const Message& message) { send(encode(message)); }

    LinkQuality quality;
    std::string address = "here";
    bool isCut = false;
    int ticksPerAdvance = 1; ///< More, for a slow window.
    int clockSpeed = 1;

    std::string allSent;
    std::size_t bytesHeard = 0; ///< With the headers that ENet, UDP and IP would add.

private:
    friend SeededLinks;

    /// Null if the test sends packets itself. What comes then goes to hear().
    virtual GameClient* user() = 0;
    virtual void hear(std::string_view packet) = 0;
    virtual void advanceUser(int ticks) = 0;

    SeededLinks& links_;
    PeerId peer_ = 0;
    bool hungUp_ = false;
    bool hungUpOn_ = false;
    Pipe up_;
    Pipe down_;
};

class SeededLinks : public ServerServices {
public:
    void run(std::int64_t ticks);
    /// Fails the test if it takes more than this long.
    void runUntil(const std::function<bool()>& done, int mostSeconds = 120);

    std::int64_t now = 0;
    ToyCryptography cryptography;
    std::vector<std::string> logged;
    std::vector<std::string> replays;
    bool choresAreStuck = false;

protected:
    explicit SeededLinks(std::uint64_t seed) : random_(seed) {}

    virtual GameServer& served() = 0;
    /// The processor time that the server is taken to have spent on this packet.
    virtual double costOf(const LinkEnd& /*to*/, std::string_view /*packet*/) const { return 0; }

private:
    friend LinkEnd;

    void send(PeerId peer, std::string_view packet, Delivery delivery) override;
    void hangUp(PeerId peer) override;
    void log(std::string_view line) override { logged.emplace_back(line); }
    void defer(std::function<void()> work, std::function<void()> done) override;
    Result<std::optional<std::string>> keepReplay(std::string_view text) override;
    double workSeconds() const override { return workSeconds_; }

    void carryUp(LinkEnd& end);
    void carryDown(LinkEnd& end) const;

    Random random_;
    std::vector<LinkEnd*> ends_;
    std::map<PeerId, LinkEnd*> peers_;
    PeerId lastPeer_ = 0;
    std::vector<std::function<void()>> chores_;
    double workSeconds_ = 0;
};

} // namespace roulis::scenes
