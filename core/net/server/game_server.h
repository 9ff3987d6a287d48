// What every server does, over bytes and ticks: who may come in, and how much they may say.
#pragma once

#include "core/base/json.h"
#include "core/net/wire/services.h"

#include <unordered_map>

namespace roulis {

/// {"event":"…",…}
std::string eventJson(std::string_view event, const std::vector<JsonMember>& members = {});

struct Admission {
    std::string password; ///< Empty for none.
    std::size_t maxConnections = 1024;
    std::size_t maxPerAddress = 32;
};

class GameServer {
public:
    virtual ~GameServer() = default;

    /// `address` is any text that is the same for peers at one place.
    void connected(PeerId peer, const std::string& address);
    void received(PeerId peer, std::string_view packet);
    void disconnected(PeerId peer);

    /// Call it 120 times a second.
    void advance();
    /// Ends the games where they stand, and tells everyone.
    void close();

    /// For those who come later. Whoever is here stays.
    void setAdmission(Admission admission) { admission_ = std::move(admission); }
    /// The ticket's holder. No client can ask for it: it is for the program that runs the server.
    virtual void rename(const Secret& ticket, std::string_view name) = 0;

    virtual std::size_t roomCount() const = 0;
    std::size_t connectionCount() const { return guests_.size(); }

protected:
    GameServer(Admission admission, ServerServices& services, Cryptography& cryptography);

    /// Why this client cannot play here, if it cannot.
    virtual std::optional<Phrase> mismatch(const Hello& hello) const = 0;
    /// The password is right, and the names are sound. Unless it refuses, it sends the Welcome.
    virtual std::optional<Refusal> admit(PeerId peer, const Join& join, Rulebook newestRules) = 0;
    /// Any packet but Leave, from a peer that was admitted. It fails if no client may send that.
    virtual Result<void> take(PeerId peer, std::string_view packet) = 0;
    /// Of a peer that was admitted. One that has not left for good may come back with its ticket.
    virtual void release(PeerId peer, bool forGood) = 0;
    virtual void playTick() = 0;
    virtual void stopPlaying(std::string_view reason) = 0;

    void refuse(PeerId peer, Refusal::Cause cause, std::string_view reason);
    void refuseAll(Refusal::Cause cause, std::string_view reason);
    /// A connection whose ticket has come with a new one.
    void supersede(PeerId peer);
    std::int64_t now() const { return now_; }

    ServerServices& services_;
    Cryptography& cryptography_;

private:
    struct Guest {
        std::string address;
        std::int64_t heardAt; ///< Until it is admitted, when it connected.
        std::optional<Secret> nonce;
        bool isAdmitted = false;
        Allowance messages{240, 1500};
        Allowance bytes{128 * 1024, 3 * maxLevelBytes};
        Rulebook newestRules;
    };

    struct Address {
        std::size_t connections;
        Allowance arrivals;
    };

    void greet(PeerId peer, Guest& guest, const Message& message);
    void checkJoin(PeerId peer, Guest& guest, Join join);
    void forget(PeerId peer, bool forGood);
    void dropTheSilent();

    Admission admission_;
    std::int64_t now_ = 0;
    std::unordered_map<PeerId, Guest> guests_;
    std::unordered_map<std::string, Address> addresses_;
};

} // namespace roulis
