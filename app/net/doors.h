// The UDP sockets behind a Socket: one for each of this computer's addresses that is in use.
//
// A socket on all addresses replies from whichever the system prefers, and a client, like its firewall, drops
// a reply that is not from the address that it called. So that socket is only a bell. When it rings, a door
// opens at the address that was called, and ENet's next try comes in through it.
#pragma once

#include "core/net/wire/services.h"

#include <enet/enet.h>

#include <list>
#include <memory>

namespace roulis {

/// What goes with each of ENet's peers. It outlives their connections and their packets.
struct PeerSlot {
    PeerId id = 0; ///< 0 unless the listener knows of it.
    std::size_t backlogBytes = 0;
};

inline PeerSlot& slotOf(const ENetPeer* peer) {
    return *static_cast<PeerSlot*>(peer->data);
}

struct UdpDoor {
    std::vector<PeerSlot> peerSlots;
    std::unique_ptr<ENetHost, decltype(&enet_host_destroy)> host{nullptr, enet_host_destroy};
};

class UdpDoors {
public:
    UdpDoors();
    ~UdpDoors();
    UdpDoors(const UdpDoors&) = delete;
    UdpDoors& operator=(const UdpDoors&) = delete;

    /// One that admits nobody, for calling a server.
    Result<ENetHost*> openOutwards(std::uint32_t address);
    /// In place of the address that it had, where those who have come in may stay. A failure changes nothing.
    Result<void> listen(ENetAddress address, std::size_t peers, std::size_t peersPerAddress);
    std::uint16_t port() const { return listening_.port; }

    /// Answers the bell, and closes the doors that are no longer needed.
    void tend();

    auto begin() const { return doors_.begin(); }
    auto end() const { return doors_.end(); }

private:
    Result<void> bind(ENetSocket socket, ENetAddress& address) const;
    Result<ENetHost*> open(ENetAddress address, std::size_t peers);
    Result<void> hangBell(ENetAddress& address);
    bool isListeningAt(const ENetAddress& address) const;
    bool hasDoorAt(const ENetAddress& address) const;
    void answer(std::uint32_t called);

    std::list<UdpDoor> doors_;
    ENetSocket bell_ = ENET_SOCKET_NULL;
    ENetAddress listening_{}; ///< Its port is 0 until it listens.
    std::size_t peers_ = 0;
    std::size_t peersPerAddress_ = 0;
};

} // namespace roulis
