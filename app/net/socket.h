// A UDP port and its connections, through ENet. Nothing above it sees ENet's peers or packets.
#pragma once

#include "core/net/wire/services.h"

#include <chrono>
#include <memory>

namespace roulis {

class Socket {
public:
    struct Listener {
        std::function<void(PeerId peer, const std::string& address)> connected;
        std::function<void(PeerId peer, std::string_view packet)> received;
        std::function<void(PeerId peer)> disconnected;
    };

    /// Its one peer is `server`.
    static Result<std::unique_ptr<Socket>> connect(std::uint32_t address, std::uint16_t port);
    static constexpr PeerId server = 1;

    Socket();
    ~Socket();

    /// Addresses are in network order, and port 0 picks a free one. After another call it listens there
    /// instead, and its peers stay connected. A failure changes nothing.
    Result<void> listen(std::uint32_t address, std::uint16_t port, std::size_t peers,
                        std::size_t peersPerAddress);
    std::uint16_t port() const;

    /// Passes on what has come, without waiting.
    void receive(const Listener& listener);
    void send(PeerId peer, std::string_view packet, Delivery delivery);
    void flush();

    /// What has been sent still goes. The listener hears no more of this peer.
    void hangUp(PeerId peer);
    /// Waits this long at most for those who were hung up on to acknowledge it.
    void linger(std::chrono::milliseconds longest);

    /// Since the last call, with the headers of ENet, UDP and IP.
    std::uint64_t takeBytesSent();

private:
    struct Inside;

    std::unique_ptr<Inside> inside_;
};

} // namespace roulis
