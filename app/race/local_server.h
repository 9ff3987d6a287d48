// The server that the studio runs when it hosts. It has a thread of its own, so no frame delays a tick.
#pragma once

#include "app/net/host.h"

namespace roulis {

/// Who may join a race that is hosted here.
struct Invitation {
    bool otherComputers = false;
    std::uint16_t port = defaultPort; ///< 0 picks a free one.
    std::string password;

    bool operator==(const Invitation&) const = default;
};

class LocalServer {
public:
    static Result<std::unique_ptr<LocalServer>> start(Invitation invitation, RoomSettings room,
                                                      std::string resultsFolder);

    /// With the port that it got.
    const Invitation& invitation() const { return invitation_; }
    /// From this computer.
    Endpoint endpoint() const { return {"127.0.0.1", invitation_.port}; }

private:
    LocalServer(Invitation invitation, std::unique_ptr<Host> host);

    Invitation invitation_;
    std::jthread thread_; ///< As it stops, it ends any race and tells the clients.
};

} // namespace roulis
