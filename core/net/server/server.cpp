#include "core/net/server/server.h"

#include "core/net/wire/names.h"
#include "core/net/wire/reasons.h"

#include <algorithm>
#include <utility>

namespace roulis {
namespace {

constexpr std::size_t maxUploadsInHand = 4;
constexpr double maxUploadSeconds = 2;

using Cause = Refusal::Cause;

} // namespace

RaceServer::RaceServer(ServerSettings settings, ServerServices& services, Cryptography& cryptography)
    : settings_(std::move(settings)), services_(services), cryptography_(cryptography) {}

void RaceServer::connected(PeerId peer, const std::string& address) {
    const auto most = static_cast<double>(settings_.maxPerAddress);
    Address& from = addresses_.try_emplace(address, Address{0, {most / 4, most * 2}}).first->second;
    guests_.emplace(peer, Guest{address, now_});
    if (++from.connections > settings_.maxPerAddress)
        refuse(peer, Cause::full, tooManyFromAddress(settings_.maxPerAddress).english());
    else if (guests_.size() > settings_.maxConnections)
        refuse(peer, Cause::full, tooManyConnections(settings_.maxConnections).english());
    else if (!from.arrivals.spend(now_))
        refuse(peer, Cause::tooFast, "connections from this address are coming too fast");
}

void RaceServer::received(PeerId peer, std::string_view packet) {
    const auto found = guests_.find(peer);
    if (found == guests_.end())
        return;
    Guest& guest = found->second;
    if (!guest.messages.spend(now_) || !guest.bytes.spend(now_, static_cast<double>(packet.size())))
        return refuse(peer, Cause::tooFast, "messages are coming too fast");
    const Result<Message> message = decode(packet);
    if (!message)
        return refuse(peer, Cause::malformed, message.error().message);
    if (std::holds_alternative<Leave>(*message)) {
        forget(peer, true);
        return services_.hangUp(peer);
    }
    if (!guest.suite)
        return greet(peer, guest, *message);
    guest.heardAt = now_;
    if (const Result<void> taken = guest.suite->room.receive(peer, *message); !taken)
        refuse(peer, Cause::malformed, taken.error().message);
}

void RaceServer::disconnected(PeerId peer) {
    if (guests_.contains(peer))
        forget(peer, false);
}

void RaceServer::greet(PeerId peer, Guest& guest, const Message& message) {
    if (const auto* join = std::get_if<Join>(&message); join != nullptr && guest.nonce)
        return admit(peer, guest, *join);
    const auto* hello = std::get_if<Hello>(&message);
    if (hello == nullptr || guest.nonce)
        return refuse(peer, Cause::malformed, "a client must say Hello, and then Join");
    if (hello->protocol != protocolVersion || hello->simulation < 1 || hello->simulation > simulationVersion)
        return refuse(peer, Cause::version,
                      versionsDiffer(std::array<std::uint64_t, 4>{protocolVersion, simulationVersion,
                                                                  hello->protocol, hello->simulation})
                          .english());
    guest.newestRules = {static_cast<int>(hello->simulation)};
    guest.nonce = cryptography_.randomSecret();
    services_.send(peer, encode(Challenge{*guest.nonce}), Delivery::reliable);
}

void RaceServer::admit(PeerId peer, Guest& guest, Join join) {
    if (!settings_.password.empty() &&
        !(join.proof &&
          cryptography_.areEqual(*join.proof, cryptography_.sign(settings_.password, *guest.nonce))))
        return refuse(peer, Cause::password,
                      join.proof ? "the password is wrong" : "this server needs a password");
    for (std::string* name : {&join.room, &join.name}) {
        Result<std::string> parsed = parseName(*name);
        if (!parsed)
            return refuse(peer, Cause::malformed, parsed.error().message);
        *name = std::move(*parsed);
    }
    if (!rooms_.contains(join.room)) {
        if (rooms_.size() >= settings_.maxRooms)
            return refuse(peer, Cause::full, tooManyRooms(settings_.maxRooms).english());
        const std::int64_t phase = roomsOpened_++ % ticksPerPing;
        rooms_[join.room] =
            std::make_shared<Suite>(Suite{Room(join.room, settings_.rooms, services_, now_ + phase), phase});
    }
    const std::shared_ptr<Suite> suite = rooms_[join.room];
    if (!suite->room.levelSuits(guest.newestRules))
        return refuse(peer, Cause::version, "the room's level needs a newer Roulis than this one");
    if (suite->room.isRacing() && suite->room.rulebook().version > guest.newestRules.version)
        return refuse(peer, Cause::version,
                      "the room is in a race under newer rules: join when it is over, or update Roulis");
    if (const auto stale = join.ticket ? suite->room.stalePeer(*join.ticket, cryptography_) : std::nullopt)
        refuse(*stale, Cause::silent, "a new connection has taken this one's place");
    if (!suite->room.admit(peer, join, cryptography_, guest.newestRules))
        return refuse(peer, Cause::full, roomIsFull().english());
    guest.suite = suite;
    guest.heardAt = now_;
}

void RaceServer::refuse(PeerId peer, Cause cause, std::string_view reason) {
    services_.send(peer, encode(Refusal{cause, std::string(reason)}), Delivery::reliable);
    services_.hangUp(peer);
    if (cause != Cause::closing)
        services_.log(eventJson(
            "refused", {{"address", jsonText(guests_.at(peer).address)}, {"reason", jsonText(reason)}}));
    forget(peer, cause != Cause::silent);
}

void RaceServer::forget(PeerId peer, bool forGood) {
    const Guest guest = std::move(guests_.extract(peer).mapped());
    --addresses_.at(guest.address).connections;
    if (guest.suite)
        guest.suite->room.release(peer, forGood);
}

void RaceServer::advance() {
    if (++now_ % ticksPerPing == 0)
        dropTheSilent();
    double workSeconds = services_.workSeconds();
    for (const auto& [name, suite] : rooms_) {
        prepareUpload(suite);
        suite->room.advance(now_ + suite->phase);
        if (!suite->room.isRacing())
            continue;
        const double before = std::exchange(workSeconds, services_.workSeconds());
        if (!suite->work.spend(now_, workSeconds - before))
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

void RaceServer::dropTheSilent() {
    std::vector<PeerId> silent;
    for (const auto& [peer, guest] : guests_)
        if (now_ - guest.heardAt > (guest.suite ? silenceTicks : handshakeTicks))
            silent.push_back(peer);
    std::ranges::sort(silent);
    for (const PeerId peer : silent)
        refuse(peer, Cause::silent, "nothing was heard from the client for too long");
    std::erase_if(addresses_, [&](const auto& entry) {
        return entry.second.connections == 0 && entry.second.arrivals.isFull(now_);
    });
}

void RaceServer::close() {
    constexpr std::string_view reason = "the server is shutting down";
    for (const auto& [name, suite] : rooms_)
        suite->room.stopRace(reason);
    while (!guests_.empty())
        refuse(guests_.begin()->first, Cause::closing, reason);
    rooms_.clear();
}

} // namespace roulis
