#include "core/net/server/server.h"

#include "core/net/wire/reasons.h"

#include <utility>

namespace roulis {
namespace {

constexpr std::size_t maxUploadsInHand = 4;
constexpr double maxUploadSeconds = 2;

} // namespace

RaceServer::RaceServer(ServerSettings settings, ServerServices& services, Cryptography& cryptography)
    : GameServer(settings.admission(), services, cryptography), settings_(std::move(settings)) {}

void RaceServer::rename(const Secret& ticket, std::string_view name) {
    for (const auto& entry : rooms_)
        entry.second->room.rename(ticket, name, cryptography_);
}

std::optional<Phrase> RaceServer::mismatch(const Hello& hello) const {
    if (hello.protocol == protocolVersion && hello.simulation >= 1 && hello.simulation <= simulationVersion)
        return std::nullopt;
    return versionsDiffer(
        std::array<std::uint64_t, 4>{protocolVersion, simulationVersion, hello.protocol, hello.simulation});
}

std::optional<Refusal> RaceServer::admit(PeerId peer, const Join& join, Rulebook newestRules) {
    using enum Refusal::Cause;
    if (!rooms_.contains(join.room)) {
        if (rooms_.size() >= settings_.maxRooms)
            return Refusal{full, tooManyRooms(settings_.maxRooms).english()};
        const std::int64_t phase = roomsOpened_++ % ticksPerPing;
        rooms_[join.room] =
            std::make_shared<Suite>(Suite{Room(join.room, settings_.rooms, services_, now() + phase), phase});
    }
    const std::shared_ptr<Suite> suite = rooms_[join.room];
    if (!suite->room.levelSuits(newestRules))
        return Refusal{version, "the room's level needs a newer Roulis than this one"};
    if (suite->room.isRacing() && suite->room.rulebook().version > newestRules.version)
        return Refusal{version,
                       "the room is in a race under newer rules: join when it is over, or update Roulis"};
    if (const auto stale = join.ticket ? suite->room.stalePeer(*join.ticket, cryptography_) : std::nullopt)
        supersede(*stale);
    if (!suite->room.admit(peer, join, cryptography_, newestRules))
        return Refusal{full, roomIsFull().english()};
    suitesOfPeers_[peer] = suite;
    return std::nullopt;
}

Result<void> RaceServer::take(PeerId peer, std::string_view packet) {
    const Result<Message> message = decode(packet);
    return message ? suitesOfPeers_.at(peer)->room.receive(peer, *message) : message.failure();
}

void RaceServer::release(PeerId peer, bool forGood) {
    suitesOfPeers_.extract(peer).mapped()->room.release(peer, forGood);
}

void RaceServer::playTick() {
    double workSeconds = services_.workSeconds();
    for (const auto& [name, suite] : rooms_) {
        prepareUpload(suite);
        suite->room.advance(now() + suite->phase);
        if (!suite->room.isRacing())
            continue;
        const double before = std::exchange(workSeconds, services_.workSeconds());
        if (!suite->work.spend(now(), workSeconds - before))
            suite->room.stopRace("it takes more than a room's share of the server's time");
    }
    std::erase_if(rooms_, [](const auto& entry) { return entry.second->room.isDeserted(); });
}

void RaceServer::prepareUpload(const std::shared_ptr<Suite>& suite) {
    std::optional<std::string> text =
        uploadsInHand_ < maxUploadsInHand ? suite->room.takeUpload() : std::nullopt;
    if (!text)
        return;
    ++uploadsInHand_;
    const auto venue = std::make_shared<Result<std::shared_ptr<const Venue>>>();
    const auto prepare = [&services = services_, venue, text = std::move(*text)] {
        const double deadline = services.workSeconds() + maxUploadSeconds;
        *venue = prepareVenue(text, [&] { return services.workSeconds() < deadline; });
    };
    services_.defer(prepare, [this, venue, waiting = std::weak_ptr(suite)] {
        --uploadsInHand_;
        if (const std::shared_ptr<Suite> open = waiting.lock())
            open->room.finishUpload(std::move(*venue));
    });
}

void RaceServer::stopPlaying(std::string_view reason) {
    for (const auto& [name, suite] : rooms_)
        suite->room.stopRace(reason);
    rooms_.clear();
}

} // namespace roulis
