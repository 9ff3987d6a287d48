#include "app/net/socket.h"

#include "app/net/doors.h"
#include "app/net/endpoint.h"

#include <enet/enet.h>

#include <algorithm>
#include <thread>
#include <unordered_map>
#include <utility>

namespace roulis {
namespace {

constexpr std::size_t udpAndIpHeaderBytes = 28;
/// A peer that lets more than this pile up unacknowledged is dropped.
constexpr std::size_t maxBacklogBytes = 4 * maxLevelBytes;
/// ENet reads 256 datagrams a pass. A flood must leave time for the tick.
constexpr int mostPassesPerReceive = 8;
constexpr int timeoutMilliseconds = silenceTicks * 1000 / ticksPerSecond;

void releaseBacklog(ENetPacket* packet) {
    static_cast<PeerSlot*>(packet->userData)->backlogBytes -= packet->dataLength;
}

} // namespace

struct Socket::Inside {
    UdpDoors doors;
    std::unordered_map<PeerId, ENetPeer*> peers;
    std::vector<PeerId> overloaded;
    PeerId lastId = 0;

    ENetPeer* forget(PeerId id) {
        const auto known = peers.extract(id);
        if (known)
            slotOf(known.mapped()).id = 0;
        return known ? known.mapped() : nullptr;
    }

    void welcome(ENetPeer* peer, const Listener& listener) {
        enet_peer_timeout(peer, 0, timeoutMilliseconds, 2 * timeoutMilliseconds);
        // ENet would drop unreliable messages whenever the round trip wavers. Ours are few, and all needed.
        enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                     ENET_PEER_PACKET_THROTTLE_SCALE, 0);
        peers[slotOf(peer).id = ++lastId] = peer;
        listener.connected(lastId, addressText(peer->address.host));
    }

    void pass(const ENetEvent& event, const Listener& listener) {
        const std::unique_ptr<ENetPacket, decltype(&enet_packet_destroy)> packet(event.packet,
                                                                                 enet_packet_destroy);
        const PeerId id = slotOf(event.peer).id;
        if (event.type == ENET_EVENT_TYPE_CONNECT)
            welcome(event.peer, listener);
        else if (event.type == ENET_EVENT_TYPE_RECEIVE && id != 0)
            listener.received(id, {reinterpret_cast<const char*>(packet->data), packet->dataLength});
        else if (forget(id) != nullptr)
            listener.disconnected(id);
    }

    void receive(ENetHost* host, const Listener& listener) {
        ENetEvent event;
        for (int round = 0; round < mostPassesPerReceive; ++round) {
            const enet_uint32 before = host->totalReceivedPackets;
            const bool hasEvent = enet_host_service(host, &event, 0) > 0;
            for (bool more = hasEvent; more; more = enet_host_check_events(host, &event) > 0)
                pass(event, listener);
            if (!hasEvent && host->totalReceivedPackets == before)
                break;
        }
    }
};

Socket::Socket() : inside_(std::make_unique<Inside>()) {}

Socket::~Socket() = default;

Result<void> Socket::listen(std::uint32_t address, std::uint16_t port, std::size_t peers,
                            std::size_t peersPerAddress) {
    return inside_->doors.listen({address, port}, peers, peersPerAddress);
}

Result<std::unique_ptr<Socket>> Socket::connect(std::uint32_t address, std::uint16_t port) {
    auto socket = std::make_unique<Socket>();
    // A race on this computer opens nothing to other computers.
    const Result<ENetHost*> host = socket->inside_->doors.openOutwards(
        ENET_HOST_TO_NET_32(isLoopback(address) ? INADDR_LOOPBACK : INADDR_ANY));
    if (!host)
        return host.failure(say("socket.open"_id, "cannot open a socket"));
    const ENetAddress to{address, port};
    if (enet_host_connect(*host, &to, 1, 0) == nullptr)
        return fail("socket.connect"_id, "cannot open a connection");
    return socket;
}

std::uint16_t Socket::port() const {
    return inside_->doors.port();
}

void Socket::receive(const Listener& listener) {
    for (const PeerId peer : std::exchange(inside_->overloaded, {}))
        listener.disconnected(peer);
    inside_->doors.tend();
    for (const UdpDoor& door : inside_->doors)
        inside_->receive(door.host.get(), listener);
}

void Socket::send(PeerId peer, std::string_view packet, Delivery delivery) {
    const auto found = inside_->peers.find(peer);
    if (found == inside_->peers.end())
        return;
    PeerSlot& slot = slotOf(found->second);
    if (slot.backlogBytes > maxBacklogBytes) {
        enet_peer_disconnect_now(inside_->forget(peer), 0);
        inside_->overloaded.push_back(peer);
        return;
    }
    ENetPacket* const made = enet_packet_create(
        packet.data(), packet.size(),
        delivery == Delivery::reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    made->userData = &slot;
    made->freeCallback = releaseBacklog;
    slot.backlogBytes += packet.size();
    if (enet_peer_send(found->second, 0, made) != 0)
        enet_packet_destroy(made);
}

void Socket::flush() {
    for (const UdpDoor& door : inside_->doors)
        enet_host_flush(door.host.get());
}

void Socket::hangUp(PeerId peer) {
    if (ENetPeer* const known = inside_->forget(peer))
        enet_peer_disconnect_later(known, 0);
}

void Socket::linger(std::chrono::milliseconds longest) {
    const Listener deaf{[this](PeerId peer, const std::string& /*address*/) { hangUp(peer); },
                        [](PeerId /*peer*/, std::string_view /*packet*/) {}, [](PeerId /*peer*/) {}};
    const auto deadline = std::chrono::steady_clock::now() + longest;
    const auto hasPeers = [](const UdpDoor& door) { return door.host->connectedPeers > 0; };
    while (std::ranges::any_of(inside_->doors, hasPeers) && std::chrono::steady_clock::now() < deadline) {
        receive(deaf);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    flush();
}

std::uint64_t Socket::takeBytesSent() {
    std::uint64_t bytes = 0;
    for (const UdpDoor& door : inside_->doors)
        bytes += std::exchange(door.host->totalSentData, 0) +
                 udpAndIpHeaderBytes * std::exchange(door.host->totalSentPackets, 0);
    return bytes;
}

} // namespace roulis
