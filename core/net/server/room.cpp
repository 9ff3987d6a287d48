#include "core/net/server/room.h"

#include <algorithm>
#include <utility>

namespace roulis {

Room::Room(std::string name, RoomSettings settings, ServerServices& services, std::int64_t now)
    : name_(std::move(name)), settings_(std::move(settings)), venue_(settings_.venue), services_(services),
      now_(now) {}

void Room::send(const Member& member, const Message& message, Delivery delivery) {
    services_.send(*member.peer, encode(message), delivery);
}

void Room::sendToAllBut(MemberId absent, const Message& message, Delivery delivery) {
    const std::string packet = encode(message);
    for (const Member& member : roster_.members)
        if (member.peer && member.entrant.member != absent)
            services_.send(*member.peer, packet, delivery);
}

void Room::sendToAll(const Message& message, Delivery delivery) {
    sendToAllBut(0, message, delivery);
}

void Room::sendToThoseInRace(std::string_view packet, Delivery delivery) {
    for (const Member& member : roster_.members)
        if (member.peer && member.briefing.knowsRace)
            services_.send(*member.peer, packet, delivery);
}

void Room::announce(Notice::Kind kind, std::string_view event, const Member& member) {
    sendToAllBut(member.entrant.member, Notice{kind, member.entrant.name});
    services_.log(eventJson(event, {{"room", jsonText(name_)}, {"name", jsonText(member.entrant.name)}}));
    lobbyChanged_ = true;
}

std::optional<PeerId> Room::stalePeer(const Secret& ticket, const Cryptography& cryptography) const {
    for (const Member& member : roster_.members)
        if (cryptography.areEqual(member.ticket, ticket) && now_ - member.heardAt >= ticketQuietTicks)
            return member.peer;
    return std::nullopt;
}

bool Room::admit(PeerId peer, const Join& join, Cryptography& cryptography, Rulebook newestRules) {
    const auto held = std::ranges::find_if(roster_.members, [&](const Member& member) {
        return !member.peer && join.ticket && cryptography.areEqual(member.ticket, *join.ticket);
    });
    const bool returns = held != roster_.members.end();
    Member* const member = returns ? &*held : roster_.admit(join, join.name);
    if (member == nullptr)
        return false;
    if (!returns)
        member->ticket = cryptography.randomSecret();
    member->peer = peer;
    member->heardAt = now_;
    member->entrant.away = false;
    member->briefing = {};
    member->newestRules = newestRules;
    send(*member, Welcome{member->entrant.member, member->ticket});
    announce(returns ? Notice::Kind::returned : Notice::Kind::joined, returns ? "rejoined" : "joined",
             *member);
    return true;
}

std::optional<std::size_t> Room::seatOf(const Member& member) const {
    return racing_ ? race_->seatOf(member.entrant.member) : std::nullopt;
}

void Room::release(PeerId peer, bool forGood) {
    Member& member = *roster_.find(peer);
    const std::optional<std::size_t> seat = seatOf(member);
    if (forGood || !seat) {
        remove(member);
        return;
    }
    race_->forgetClock(*seat);
    member.peer.reset();
    member.heardAt = now_;
    announce(Notice::Kind::dropped, "dropped", member);
}

void Room::remove(const Member& member) {
    if (const std::optional<std::size_t> seat = seatOf(member))
        race_->retire(*seat);
    announce(Notice::Kind::left, "left", member);
    roster_.members.erase(roster_.members.begin() + (&member - roster_.members.data()));
}

void Room::noteAbsences() {
    for (std::size_t at = roster_.members.size(); at-- > 0;) {
        Member& member = roster_.members[at];
        const bool away = !member.peer || now_ - member.heardAt > awayTicks;
        if (std::exchange(member.entrant.away, away) != away)
            lobbyChanged_ = true;
        if (!member.peer && (!racing_ || now_ - member.heardAt > rejoinTicks))
            remove(member);
    }
}

void Room::rename(const Secret& ticket, std::string_view name, const Cryptography& cryptography) {
    for (Member& member : roster_.members) {
        if (cryptography.areEqual(member.ticket, ticket)) {
            roster_.setName(member, name);
            lobbyChanged_ = true;
        }
    }
}

Result<void> Room::receive(PeerId peer, const Message& message) {
    Member& member = *roster_.find(peer);
    member.heardAt = now_;
    const std::optional<std::size_t> seat = seatOf(member);
    if (const auto* inputs = std::get_if<Inputs>(&message)) {
        if (seat)
            race_->receive(*seat, *inputs);
    } else if (const auto* resend = std::get_if<Resend>(&message)) {
        // It never goes back, so no client can have the same history sent twice.
        if (race_ && resend->race == race_->start().race) {
            member.briefing.historyTick = std::max(member.briefing.historyTick, resend->firstTick);
            member.briefing.historyEnd = std::max(race_->tick(), 0);
        }
    } else if (std::holds_alternative<Retire>(message)) {
        if (seat)
            race_->retire(*seat);
    } else if (const auto* choice = std::get_if<Choose>(&message)) {
        choose(member, *choice);
    } else if (const auto* arrangement = std::get_if<Arrange>(&message)) {
        arrange(member, *arrangement);
    } else if (const auto* part = std::get_if<LevelPart>(&message)) {
        return addLevelPart(member, *part);
    } else if (!std::holds_alternative<Ping>(message)) {
        return fail("room.stray-message"_id, "a message of kind {} has no place in a room", message.index());
    }
    return {};
}

void Room::choose(Member& member, const Choose& choice) {
    if (seatOf(member))
        return;
    if (choice.colour)
        roster_.setColour(member, *choice.colour);
    if (choice.spectating)
        roster_.setSpectating(member, *choice.spectating);
    if (choice.readyFor)
        member.entrant.ready = *choice.readyFor == terms_ && !member.spectating;
    lobbyChanged_ = true;
}

bool Room::mayArrange(const Member& member) {
    const bool allowed = member.entrant.member == roster_.owner() && !racing_;
    if (!allowed)
        send(member, Notice{Notice::Kind::declined, racing_ ? "that must wait until the race is over"
                                                            : "only the room's owner can do that"});
    return allowed;
}

void Room::arrange(const Member& member, const Arrange& arrangement) {
    if (!mayArrange(member))
        return;
    if (arrangement.bots)
        settings_.bots = std::min<std::size_t>(*arrangement.bots, maxRacers - 1);
    if (arrangement.kind && std::exchange(settings_.kind, *arrangement.kind) != *arrangement.kind)
        changeTerms();
    lobbyChanged_ = true;
}

Result<void> Room::addLevelPart(const Member& member, const LevelPart& part) {
    if (part.offset == 0 && mayArrange(member)) {
        uploader_ = uploads_.spend(now_) ? member.entrant.member : 0;
        if (uploader_ == 0)
            send(member, Notice{Notice::Kind::declined, "levels are coming too fast: try again in a moment"});
    }
    if (member.entrant.member != uploader_)
        return {};
    Result<std::optional<std::string>> text = assembler_.add(part);
    if (!text)
        return text.failure();
    if (*text && mayArrange(member))
        upload_ = std::move(*text);
    return {};
}

std::optional<std::string> Room::takeUpload() {
    if (preparing_ || !upload_)
        return std::nullopt;
    preparing_ = true;
    return std::exchange(upload_, std::nullopt);
}

void Room::finishUpload(Result<std::shared_ptr<const Venue>> venue) {
    preparing_ = false;
    const auto isShutOut = [&](const Member& member) { return !(*venue)->suits(member.newestRules); };
    if (!venue || std::ranges::any_of(roster_.members, isShutOut)) {
        const std::string reason =
            venue ? "somebody in the room has an older Roulis, which cannot read that level"
                  : venue.error().message;
        for (const Member& member : roster_.members)
            if (member.peer && member.entrant.member == uploader_)
                send(member, Notice{Notice::Kind::declined, reason});
        return;
    }
    settings_.venue = std::move(*venue);
    chooseVenue();
}

void Room::chooseVenue() {
    std::shared_ptr<const Venue> venue = settings_.venue;
    for (const Member& member : roster_.members)
        while (venue->older && venue->course->rulebook.version > member.newestRules.version)
            venue = venue->older;
    if (std::exchange(venue_, venue) == venue)
        return;
    for (Member& member : roster_.members)
        member.briefing.levelBytes = 0;
    changeTerms();
}

void Room::changeTerms() {
    ++terms_;
    for (Member& member : roster_.members)
        member.entrant.ready = false;
    lobbyChanged_ = true;
}

void Room::advance(std::int64_t now) {
    now_ = now;
    noteAbsences();
    if (!racing_)
        chooseVenue();
    if (!racing_ && isEveryoneReady())
        startRace();
    for (Member& member : roster_.members)
        if (member.peer)
            brief(member);

    if (racing_) {
        race_->advance();
        if (race_->isOver())
            finishRace();
        else if (now_ % ticksPerSnapshot == 0)
            sendToThoseInRace(race_->nextSnapshot(), Delivery::unreliable);
    } else if (now_ % ticksPerPing == 0) {
        sendToAll(Ping{}, Delivery::unreliable);
    }
    if (lobbyChanged_ && lobbies_.spend(now_))
        sendLobby();
}

/// One message a tick, so that a large level or a long history holds nobody up.
void Room::brief(Member& member) {
    Member::Briefing& sent = member.briefing;
    if (sent.levelBytes < venue_->text.size()) {
        send(member, partOf(venue_->text, sent.levelBytes));
        sent.levelBytes += levelPartBytes;
    } else if (racing_ && !sent.knowsRace) {
        send(member, race_->start());
        sent.knowsRace = true;
    } else if (sent.knowsRace && sent.historyTick < sent.historyEnd) {
        const Snapshot history = race_->history(sent.historyTick, sent.historyEnd);
        send(member, history);
        sent.historyTick += static_cast<std::int32_t>(history.seats[0].inputs.size());
    }
}

void Room::sendLobby() {
    lobbyChanged_ = false;
    sendToAll(Lobby{terms_, roster_.owner(), settings_.kind, static_cast<std::uint8_t>(settings_.bots),
                    racing_, roster_.lineUp(settings_.bots), roster_.spectators()});
}

bool Room::isEveryoneReady() const {
    const std::size_t players = roster_.playerCount();
    if (players == 0 || preparing_ || upload_)
        return false;
    const auto allPlayers = [&](const auto& holds) {
        return std::ranges::all_of(roster_.members,
                                   [&](const Member& member) { return member.spectating || holds(member); });
    };
    if (settings_.players && players >= *settings_.players)
        return allPlayers([](const Member& member) { return member.entrant.ready || !member.hasRaced; });
    // A rematch does not wait for those who have gone.
    const bool isWaiting =
        settings_.players && !allPlayers([](const Member& member) { return member.hasRaced; });
    return !isWaiting && players + settings_.bots >= 2 &&
           allPlayers([](const Member& member) { return member.entrant.ready; });
}

void Room::startRace() {
    race_.emplace(RaceStart{++racesStarted_, settings_.kind, roster_.lineUp(settings_.bots)}, *venue_);
    racing_ = true;
    lobbyChanged_ = true;
    for (Member& member : roster_.members) {
        member.hasRaced = member.hasRaced || !member.spectating;
        member.entrant.ready = false;
        member.briefing = {.levelBytes = member.briefing.levelBytes};
    }
    const auto nameJson = [](const Entrant& entrant) { return jsonText(entrant.name); };
    services_.log(eventJson("started", {{"room", jsonText(name_)},
                                        {"kind", jsonText(raceKindName(settings_.kind))},
                                        {"racers", jsonArrayOf(race_->start().seats, nameJson)}}));
}

void Room::stopRace(std::string_view reason) {
    if (!racing_)
        return;
    sendToAll(Notice{Notice::Kind::raceStopped, std::string(reason)});
    services_.log(eventJson("stopped", {{"room", jsonText(name_)}, {"reason", jsonText(reason)}}));
    finishRace();
}

void Room::finishRace() {
    racing_ = false;
    sendToThoseInRace(race_->nextSnapshot(), Delivery::reliable);
    sendToThoseInRace(encode(race_->results()), Delivery::reliable);
    sendLobby();

    const auto replay = std::make_shared<const RaceReplay>(race_->replay());
    const auto members = std::make_shared<std::vector<JsonMember>>();
    members->push_back({"results", raceResultsJson(*replay, race_->race())});
    const auto keep = [&services = services_, replay, members, room = name_] {
        const Result<std::optional<std::string>> path = services.keepReplay(raceReplayText(*replay));
        members->push_back({"replay", path && *path ? jsonText(**path) : "null"});
        members->push_back({"room", jsonText(room)});
        if (!path)
            members->push_back({"error", jsonText(path.error().message)});
    };
    services_.defer(keep,
                    [&services = services_, members] { services.log(eventJson("finished", *members)); });
}

} // namespace roulis
