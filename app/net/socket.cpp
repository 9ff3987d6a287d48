#include "app/net/socket.h"

#include "app/net/endpoint.h"
#include "core/base/text.h"

#include <enet/enet.h>

#include <cerrno>
#include <cstring>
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

/// What goes with each of ENet's peers. It outlives their connections and their packets.
struct Slot {
    PeerId id = 0; ///< 0 unless the listener knows of it.
    std::size_t backlogBytes = 0;
};

void releaseBacklog(ENetPacket* packet) {
    static_cast<Slot*>(packet->userData)->backlogBytes -= packet->dataLength;
}

} // namespace

struct Socket::Inside {
    std::vector<Slot> slots;
    std::unique_ptr<ENetHost, decltype(&enet_host_destroy)> host{nullptr, enet_host_destroy};
    std::unordered_map<PeerId, ENetPeer*> peers;
    std::vector<PeerId> overloaded;
    PeerId lastId = 0;

    Slot& slotOf(const ENetPeer* peer) { return slots[peer - host->peers]; }

    Result<void> open(const ENetAddress& address, std::size_t peerCount) {
        [[maybe_unused]] static const int started = enet_initialize();
        host.reset(enet_host_create(&address, peerCount, 1, 0, 0));
        if (!host)
            return fail(systemCause(errno));
        slots.resize(peerCount);
        host->maximumPacketSize = maxMessageBytes;
        host->maximumWaitingData = maxLevelBytes;
        return {};
    }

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
        std::array<char, 16> address{};
        enet_address_get_host_ip(&peer->address, address.data(), address.size());
        listener.connected(lastId, address.data());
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
};

Socket::Socket(std::unique_ptr<Inside> inside) : inside_(std::move(inside)) {}

Socket::~Socket() = default;

Result<std::unique_ptr<Socket>> Socket::listen(std::uint32_t address, std::uint16_t port, std::size_t peers,
                                               std::size_t peersPerAddress) {
    auto inside = std::make_unique<Inside>();
    if (const Result<void> opened = inside->open({address, port}, peers); !opened)
        return opened.failure();
    inside->host->duplicatePeers = peersPerAddress;
    enet_socket_set_option(inside->host->socket, ENET_SOCKOPT_RCVBUF, 4 << 20);
    return std::unique_ptr<Socket>(new Socket(std::move(inside)));
}

Result<std::unique_ptr<Socket>> Socket::connect(std::uint32_t address, std::uint16_t port) {
    auto inside = std::make_unique<Inside>();
    // A race on this computer opens nothing to other computers.
    const std::uint32_t own = ENET_HOST_TO_NET_32(isLoopback(address) ? INADDR_LOOPBACK : INADDR_ANY);
    if (const Result<void> opened = inside->open({own, 0}, 1); !opened)
        return opened.failure(say("socket.open"_id, "cannot open a socket"));
    const ENetAddress to{address, port};
    if (enet_host_connect(inside->host.get(), &to, 1, 0) == nullptr)
        return fail("socket.connect"_id, "cannot open a connection");
    return std::unique_ptr<Socket>(new Socket(std::move(inside)));
}

std::uint16_t Socket::port() const {
    return inside_->host->address.port;
}

void Socket::receive(const Listener& listener) {
    for (const PeerId peer : std::exchange(inside_->overloaded, {}))
        listener.disconnected(peer);
    ENetHost* const host = inside_->host.get();
    ENetEvent event;
    for (int pass = 0; pass < mostPassesPerReceive; ++pass) {
        const enet_uint32 before = host->totalReceivedPackets;
        const bool hasEvent = enet_host_service(host, &event, 0) > 0;
        for (bool more = hasEvent; more; more = enet_host_check_events(host, &event) > 0)
            inside_->pass(event, listener);
        if (!hasEvent && host->totalReceivedPackets == before)
            break;
    }
}

void Socket::send(PeerId peer, std::string_view packet, Delivery delivery) {
    const auto found = inside_->peers.find(peer);
    if (found == inside_->peers.end())
        return;
    Slot& slot = inside_->slotOf(found->second);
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
    enet_host_flush(inside_->host.get());
}

void Socket::hangUp(PeerId peer) {
    if (ENetPeer* const known = inside_->forget(peer))
        enet_peer_disconnect_later(known, 0);
}

void Socket::linger(std::chrono::milliseconds longest) {
    const Listener deaf{[this](PeerId peer, const std::string& /*address*/) { hangUp(peer); },
                        [](PeerId /*peer*/, std::string_view /*packet*/) {}, [](PeerId /*peer*/) {}};
    const auto deadline = std::chrono::steady_clock::now() + longest;
    while (inside_->host->connectedPeers > 0 && std::chrono::steady_clock::now() < deadline) {
        receive(deaf);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    flush();
}

std::uint64_t Socket::takeBytesSent() {
    ENetHost& host = *inside_->host;
    return std::exchange(host.totalSentData, 0) +
           udpAndIpHeaderBytes * std::exchange(host.totalSentPackets, 0);
}

} // namespace roulis
