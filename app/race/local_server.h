// The server that the studio runs when it hosts. It has a thread of its own, so no frame delays a tick.
#pragma once

#include "app/net/host.h"

#include <mutex>
#include <thread>
#include <variant>

namespace roulis {

/// Who may join a game that is hosted here.
struct Invitation {
    bool otherComputers = false;
    std::uint16_t port = defaultPort; ///< 0 picks a free one.
    std::string password;

    bool operator==(const Invitation&) const = default;
};

/// A room to race in, or the open sea.
using HostedGame = std::variant<RoomSettings, SeaSettings>;

/// What a host chooses for the open sea.
struct SeaPlan {
    std::uint64_t seed = 0;
    std::size_t bots = 0;
    Invitation invitation;
};

class LocalServer {
public:
    static Result<std::unique_ptr<LocalServer>> start(Invitation invitation, const HostedGame& game,
                                                      std::string resultsFolder);

    /// The game goes on, with whoever is in it. A failure changes nothing.
    Result<void> invite(Invitation invitation);
    void rename(const Secret& ticket, std::string_view name);

    /// With the port that it got.
    const Invitation& invitation() const { return invitation_; }
    /// From this computer.
    Endpoint endpoint() const { return {"127.0.0.1", invitation_.port}; }

private:
    LocalServer(Invitation invitation, std::unique_ptr<Host> host);

    void serve(const std::stop_token& stop);

    Invitation invitation_;
    std::mutex mutex_; ///< Guards the host.
    std::unique_ptr<Host> host_;
    std::jthread thread_; ///< As it stops, it ends any game and tells the clients.
};

} // namespace roulis
