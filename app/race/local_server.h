// The server that the studio runs when it hosts. It has a thread of its own, so no frame delays a tick.
#pragma once

#include "app/net/host.h"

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

    /// With the port that it got.
    const Invitation& invitation() const { return invitation_; }
    /// From this computer.
    Endpoint endpoint() const { return {"127.0.0.1", invitation_.port}; }

private:
    LocalServer(Invitation invitation, std::unique_ptr<Host> host);

    Invitation invitation_;
    std::jthread thread_; ///< As it stops, it ends any game and tells the clients.
};

} // namespace roulis
