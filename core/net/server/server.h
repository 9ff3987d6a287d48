// A server's logic, over bytes and ticks: who may come in, and into which room.
#pragma once

#include "core/net/server/room.h"

#include <map>
#include <unordered_map>

namespace roulis {

struct ServerSettings {
    RoomSettings rooms;
    std::string password; ///< Empty for none.
    std::size_t maxRooms = 128;
    std::size_t maxConnections = 1024;
    std::size_t maxPerAddress = 32;
};

class RaceServer {
public:
    /// Deferred work must be finished or dropped before the server goes.
    RaceServer(ServerSettings settings, ServerServices& services, Cryptography& cryptography);

    /// `address` is any text that is the same for peers at one place.
    void connected(PeerId peer, const std::string& address);
    void received(PeerId peer, std::string_view packet);
    void disconnected(PeerId peer);

    /// Call it 120 times a second.
    void advance();
    /// Ends the races where they stand, and tells everyone.
    void close();

    std::size_t roomCount() const { return rooms_.size(); }
    std::size_t connectionCount() const { return guests_.size(); }

private:
    struct Suite {
        Room room;
        std::int64_t phase;         ///< Added to its clock, so that rooms do not all send in one tick.
        Allowance work{0.25, 0.25}; ///< Processor seconds.
    };

    struct Guest {
        std::string address;
        std::int64_t heardAt; ///< Until it is in a room, when it connected.
        std::optional<Secret> nonce;
        std::shared_ptr<Suite> suite;
        Allowance messages{240, 1500};
        Allowance bytes{128 * 1024, 3 * maxLevelBytes};
        Rulebook newestRules;
    };

    struct Address {
        std::size_t connections;
        Allowance arrivals;
    };

    void greet(PeerId peer, Guest& guest, const Message& message);
    void admit(PeerId peer, Guest& guest, Join join);
    void refuse(PeerId peer, Refusal::Cause cause, std::string_view reason);
    void forget(PeerId peer, bool forGood);
    void prepareUpload(const std::shared_ptr<Suite>& suite);
    void dropTheSilent();

    ServerSettings settings_;
    ServerServices& services_;
    Cryptography& cryptography_;
    std::int64_t now_ = 0;
    std::unordered_map<PeerId, Guest> guests_;
    std::unordered_map<std::string, Address> addresses_;
    std::map<std::string, std::shared_ptr<Suite>> rooms_;
    std::int64_t roomsOpened_ = 0;
    std::size_t uploadsInHand_ = 0;
};

} // namespace roulis
