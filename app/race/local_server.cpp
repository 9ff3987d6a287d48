#include "app/race/local_server.h"

#include "app/net/metronome.h"

namespace roulis {
namespace {

/// Guests may open rooms of their own, but this is somebody's desktop.
constexpr std::size_t mostRooms = 4;
constexpr std::size_t mostConnections = 64;

Endpoint listeningPlace(const Invitation& invitation) {
    return {invitation.otherComputers ? "0.0.0.0" : "127.0.0.1", invitation.port};
}

} // namespace

Result<std::unique_ptr<LocalServer>> LocalServer::start(Invitation invitation, const HostedGame& game,
                                                        std::string resultsFolder) {
    const auto* sea = std::get_if<SeaSettings>(&game);
    Result<std::unique_ptr<Host>> host =
        Host::open({.listen = listeningPlace(invitation),
                    .server = {sea ? RoomSettings{} : std::get<RoomSettings>(game), invitation.password,
                               mostRooms, mostConnections},
                    .sea = sea ? std::optional(*sea) : std::nullopt,
                    .resultsFolder = std::move(resultsFolder)});
    if (!host)
        return host.failure();
    invitation.port = (*host)->port();
    return std::unique_ptr<LocalServer>(new LocalServer(std::move(invitation), std::move(*host)));
}

LocalServer::LocalServer(Invitation invitation, std::unique_ptr<Host> host)
    : invitation_(std::move(invitation)), host_(std::move(host)),
      thread_([this](const std::stop_token& stop) { serve(stop); }) {}

void LocalServer::serve(const std::stop_token& stop) {
    for (Metronome metronome; !stop.stop_requested(); metronome.sleepUntilDue()) {
        const std::scoped_lock lock(mutex_);
        host_->advance(metronome.takeDue());
    }
    host_->close();
}

Result<void> LocalServer::invite(Invitation invitation) {
    const std::scoped_lock lock(mutex_);
    if (Result<void> listening = host_->listen(listeningPlace(invitation), invitation.password); !listening)
        return listening;
    invitation_ = std::move(invitation);
    invitation_.port = host_->port();
    return {};
}

void LocalServer::rename(const Secret& ticket, std::string_view name) {
    const std::scoped_lock lock(mutex_);
    host_->server().rename(ticket, name);
}

} // namespace roulis
