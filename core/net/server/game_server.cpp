#include "core/net/server/game_server.h"

#include "core/net/wire/names.h"
#include "core/net/wire/reasons.h"

#include <algorithm>

namespace roulis {
namespace {

using Cause = Refusal::Cause;

} // namespace

std::string eventJson(std::string_view event, const std::vector<JsonMember>& members) {
    std::string line = R"({"event":)" + jsonText(event);
    for (const JsonMember& member : members)
        line += fmt::format(",{}:{}", jsonText(member.key), member.value);
    return line + '}';
}

GameServer::GameServer(Admission admission, ServerServices& services, Cryptography& cryptography)
    : services_(services), cryptography_(cryptography), admission_(std::move(admission)) {}

void GameServer::connected(PeerId peer, const std::string& address) {
    const auto most = static_cast<double>(admission_.maxPerAddress);
    Address& from = addresses_.try_emplace(address, Address{0, {most / 4, most * 2}}).first->second;
    guests_.emplace(peer, Guest{address, now_});
    if (++from.connections > admission_.maxPerAddress)
        refuse(peer, Cause::full, tooManyFromAddress(admission_.maxPerAddress).english());
    else if (guests_.size() > admission_.maxConnections)
        refuse(peer, Cause::full, tooManyConnections(admission_.maxConnections).english());
    else if (!from.arrivals.spend(now_))
        refuse(peer, Cause::tooFast, "connections from this address are coming too fast");
}

void GameServer::received(PeerId peer, std::string_view packet) {
    const auto found = guests_.find(peer);
    if (found == guests_.end())
        return;
    Guest& guest = found->second;
    if (!guest.messages.spend(now_) || !guest.bytes.spend(now_, static_cast<double>(packet.size())))
        return refuse(peer, Cause::tooFast, "messages are coming too fast");
    if (packet == encode(Leave{})) {
        forget(peer, true);
        return services_.hangUp(peer);
    }
    if (guest.isAdmitted) {
        guest.heardAt = now_;
        if (const Result<void> taken = take(peer, packet); !taken)
            refuse(peer, Cause::malformed, taken.error().message);
    } else if (const Result<Message> message = decode(packet)) {
        greet(peer, guest, *message);
    } else {
        refuse(peer, Cause::malformed, message.error().message);
    }
}

void GameServer::disconnected(PeerId peer) {
    if (guests_.contains(peer))
        forget(peer, false);
}

void GameServer::greet(PeerId peer, Guest& guest, const Message& message) {
    if (const auto* join = std::get_if<Join>(&message); join != nullptr && guest.nonce)
        return checkJoin(peer, guest, *join);
    const auto* hello = std::get_if<Hello>(&message);
    if (hello == nullptr || guest.nonce)
        return refuse(peer, Cause::malformed, "a client must say Hello, and then Join");
    if (const std::optional<Phrase> reason = mismatch(*hello))
        return refuse(peer, Cause::version, reason->english());
    guest.newestRules = {static_cast<int>(hello->simulation)};
    guest.nonce = cryptography_.randomSecret();
    services_.send(peer, encode(Challenge{*guest.nonce}), Delivery::reliable);
}

void GameServer::checkJoin(PeerId peer, Guest& guest, Join join) {
    if (!admission_.password.empty() &&
        !(join.proof &&
          cryptography_.areEqual(*join.proof, cryptography_.sign(admission_.password, *guest.nonce))))
        return refuse(peer, Cause::password,
                      join.proof ? "the password is wrong" : "this server needs a password");
    for (std::string* name : {&join.room, &join.name}) {
        Result<std::string> parsed = parseName(*name);
        if (!parsed)
            return refuse(peer, Cause::malformed, parsed.error().message);
        *name = std::move(*parsed);
    }
    if (const std::optional<Refusal> refusal = admit(peer, join, guest.newestRules))
        return refuse(peer, refusal->cause, refusal->reason);
    guest.isAdmitted = true;
    guest.heardAt = now_;
}

void GameServer::refuse(PeerId peer, Cause cause, std::string_view reason) {
    services_.send(peer, encode(Refusal{cause, std::string(reason)}), Delivery::reliable);
    services_.hangUp(peer);
    // Being told that this is the open sea is the first step of joining it.
    if (cause != Cause::closing && reason != serverIsOpenSea().english())
        services_.log(eventJson(
            "refused", {{"address", jsonText(guests_.at(peer).address)}, {"reason", jsonText(reason)}}));
    forget(peer, cause != Cause::silent);
}

void GameServer::refuseAll(Cause cause, std::string_view reason) {
    while (!guests_.empty())
        refuse(guests_.begin()->first, cause, reason);
}

void GameServer::supersede(PeerId peer) {
    refuse(peer, Cause::silent, "a new connection has taken this one's place");
}

void GameServer::forget(PeerId peer, bool forGood) {
    const Guest guest = std::move(guests_.extract(peer).mapped());
    --addresses_.at(guest.address).connections;
    if (guest.isAdmitted)
        release(peer, forGood);
}

void GameServer::advance() {
    if (++now_ % ticksPerPing == 0)
        dropTheSilent();
    playTick();
}

void GameServer::dropTheSilent() {
    std::vector<PeerId> silent;
    for (const auto& [peer, guest] : guests_)
        if (now_ - guest.heardAt > (guest.isAdmitted ? silenceTicks : handshakeTicks))
            silent.push_back(peer);
    std::ranges::sort(silent);
    for (const PeerId peer : silent)
        refuse(peer, Cause::silent, "nothing was heard from the client for too long");
    std::erase_if(addresses_, [&](const auto& entry) {
        return entry.second.connections == 0 && entry.second.arrivals.isFull(now_);
    });
}

void GameServer::close() {
    constexpr std::string_view reason = "the server is shutting down";
    stopPlaying(reason);
    refuseAll(Cause::closing, reason);
}

} // namespace roulis
