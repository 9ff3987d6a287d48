// A server of races, or of the open sea, on a real socket.
// roulis-server runs one, and so does the studio when it hosts.
#pragma once

#include "app/net/chores.h"
#include "app/net/endpoint.h"
#include "app/net/socket.h"
#include "app/net/sodium_cryptography.h"
#include "core/base/system.h"
#include "core/net/server/open_sea/sea_server.h"
#include "core/net/server/server.h"

namespace roulis {

struct HostSettings {
    Endpoint listen{"127.0.0.1"};
    ServerSettings server;
    std::optional<SeaSettings> sea; ///< With it, there are no rooms.
    /// Otherwise the server's usual limit, or none on loopback, where everybody has one address.
    std::optional<std::size_t> maxPerAddress;
    std::string resultsFolder; ///< Made when first needed. Empty to keep no replays.
    std::function<void(std::string_view line)> log;
};

class Host final : private ServerServices {
public:
    static Result<std::unique_ptr<Host>> open(HostSettings settings);

    /// Changes where and how it can be joined. Whoever is here stays. A failure changes nothing.
    Result<void> listen(const Endpoint& endpoint, const std::string& password);

    std::uint16_t port() const { return socket_.port(); }
    GameServer& server() { return *server_; }
    const GameServer& server() const { return *server_; }
    std::uint64_t takeBytesSent() { return socket_.takeBytesSent(); }

    /// Receives, plays this many ticks, and sends.
    void advance(std::int64_t ticks);
    /// Ends the games, writes their replays, and tells the clients.
    void close();

private:
    explicit Host(HostSettings settings);

    void send(PeerId peer, std::string_view packet, Delivery delivery) override;
    void hangUp(PeerId peer) override;
    void log(std::string_view line) override;
    void defer(std::function<void()> work, std::function<void()> done) override;
    Result<std::optional<std::string>> keepReplay(std::string_view text) override;
    double workSeconds() const override { return threadSeconds(); }

    HostSettings settings_;
    Socket socket_;
    SodiumCryptography cryptography_;
    std::unique_ptr<GameServer> server_;
    Chores chores_; ///< Last, so that it stops before anything that its work uses.
};

} // namespace roulis
