#include "app/race/local_server.h"

#include "app/net/metronome.h"

namespace roulis {
namespace {

/// Guests may open rooms of their own, but this is somebody's desktop.
constexpr std::size_t mostRooms = 4;
constexpr std::size_t mostConnections = 64;

void serve(const std::stop_token& stop, const std::unique_ptr<Host>& host) {
    for (Metronome metronome; !stop.stop_requested(); metronome.sleepUntilDue())
        host->advance(metronome.takeDue());
    host->close();
}

} // namespace

Result<std::unique_ptr<LocalServer>> LocalServer::start(Invitation invitation, const HostedGame& game,
                                                        std::string resultsFolder) {
    const auto* sea = std::get_if<SeaSettings>(&game);
    Result<std::unique_ptr<Host>> host =
        Host::open({.listen = {invitation.otherComputers ? "0.0.0.0" : "127.0.0.1", invitation.port},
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
    : invitation_(std::move(invitation)), thread_(serve, std::move(host)) {}

} // namespace roulis
