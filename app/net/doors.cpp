#include "app/net/doors.h"

#include "app/net/own_addresses.h"
#include "core/base/text.h"

#include <algorithm>
#include <cerrno>
#include <span>
#include <utility>

namespace roulis {
namespace {

constexpr std::size_t mostDoors = 32;
/// A flood must leave time for the tick.
constexpr int mostRingsPerTend = 256;
constexpr int listeningBufferBytes = 4 << 20;

bool isDeserted(const UdpDoor& door) {
    return std::ranges::all_of(std::span(door.host->peers, door.host->peerCount), [](const ENetPeer& peer) {
        return peer.state == ENET_PEER_STATE_DISCONNECTED;
    });
}

void replaceSocket(ENetSocket& kept, ENetSocket next) {
    if (const ENetSocket last = std::exchange(kept, next); last != ENET_SOCKET_NULL)
        enet_socket_destroy(last);
}

} // namespace

UdpDoors::UdpDoors() {
    [[maybe_unused]] static const int started = enet_initialize();
}

UdpDoors::~UdpDoors() {
    replaceSocket(bell_, ENET_SOCKET_NULL);
}

/// Our own sockets share a port only while one of them binds, so that any other program finds it taken.
Result<void> UdpDoors::bind(ENetSocket socket, ENetAddress& address) const {
    std::vector<ENetSocket> sharing;
    for (const UdpDoor& door : doors_)
        if (door.host->address.port == address.port)
            sharing.push_back(door.host->socket);
    if (bell_ != ENET_SOCKET_NULL && listening_.port == address.port)
        sharing.push_back(bell_);
    if (!sharing.empty())
        sharing.push_back(socket);
    for (const ENetSocket each : sharing)
        enet_socket_set_option(each, ENET_SOCKOPT_REUSEADDR, 1);
    const bool isBound =
        enet_socket_bind(socket, &address) == 0 && enet_socket_get_address(socket, &address) == 0;
    const int cause = errno;
    for (const ENetSocket each : sharing)
        enet_socket_set_option(each, ENET_SOCKOPT_REUSEADDR, 0);
    if (!isBound)
        return fail(systemCause(cause));
    return {};
}

Result<ENetHost*> UdpDoors::open(ENetAddress address, std::size_t peers) {
    UdpDoor door{std::vector<PeerSlot>(peers)};
    door.host.reset(enet_host_create(nullptr, peers, 1, 0, 0));
    if (!door.host)
        return fail(systemCause(errno));
    ENetHost& host = *door.host;
    if (const Result<void> bound = bind(host.socket, address); !bound)
        return bound.failure();
    host.address = address;
    host.maximumPacketSize = maxMessageBytes;
    host.maximumWaitingData = maxLevelBytes;
    host.duplicatePeers = 0;
    for (std::size_t peer = 0; peer < peers; ++peer)
        host.peers[peer].data = &door.peerSlots[peer];
    if (peers > 1)
        enet_socket_set_option(host.socket, ENET_SOCKOPT_RCVBUF, listeningBufferBytes);
    doors_.push_back(std::move(door));
    return &host;
}

Result<ENetHost*> UdpDoors::openOutwards(std::uint32_t address) {
    return open({address, 0}, 1);
}

Result<void> UdpDoors::hangBell(ENetAddress& address) {
    const ENetSocket bell = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (bell == ENET_SOCKET_NULL)
        return fail(systemCause(errno));
    noteArrivals(bell);
    Result<void> bound = bind(bell, address);
    if (bound)
        replaceSocket(bell_, bell);
    else
        enet_socket_destroy(bell);
    return bound;
}

Result<void> UdpDoors::listen(ENetAddress address, std::size_t peers, std::size_t peersPerAddress) {
    if (address.host != ENET_HOST_ANY) {
        if (!hasDoorAt(address)) {
            const Result<ENetHost*> host = open(address, peers);
            if (!host)
                return host.failure();
            address = (*host)->address;
        }
        replaceSocket(bell_, ENET_SOCKET_NULL);
    } else if (bell_ == ENET_SOCKET_NULL || address.port != listening_.port) {
        if (Result<void> hung = hangBell(address); !hung)
            return hung;
    }
    listening_ = address;
    peers_ = peers;
    peersPerAddress_ = peersPerAddress;
    for (const UdpDoor& door : doors_)
        door.host->duplicatePeers = isListeningAt(door.host->address) ? peersPerAddress : 0;
    // The addresses that are known now need not wait for a second try.
    if (bell_ != ENET_SOCKET_NULL)
        for (const std::uint32_t own : cardAddresses())
            answer(own);
    return {};
}

bool UdpDoors::isListeningAt(const ENetAddress& address) const {
    return address.port == listening_.port &&
           (listening_.host == ENET_HOST_ANY || address.host == listening_.host);
}

bool UdpDoors::hasDoorAt(const ENetAddress& address) const {
    return std::ranges::any_of(doors_, [&](const UdpDoor& door) {
        return door.host->address.host == address.host && door.host->address.port == address.port;
    });
}

void UdpDoors::answer(std::uint32_t called) {
    const ENetAddress address{called, listening_.port};
    if (hasDoorAt(address))
        return;
    if (doors_.size() >= mostDoors) {
        const auto spare = std::ranges::find_if(doors_, isDeserted);
        if (spare == doors_.end())
            return;
        doors_.erase(spare);
    }
    if (const Result<ENetHost*> host = open(address, peers_))
        (*host)->duplicatePeers = peersPerAddress_;
}

void UdpDoors::tend() {
    if (listening_.port == 0)
        return;
    std::erase_if(doors_, [this](const UdpDoor& door) {
        return !isListeningAt(door.host->address) && isDeserted(door);
    });
    for (int ring = 0; bell_ != ENET_SOCKET_NULL && ring < mostRingsPerTend; ++ring) {
        const std::optional<std::uint32_t> called = takeArrival(bell_);
        if (!called)
            break;
        answer(*called);
    }
}

} // namespace roulis
