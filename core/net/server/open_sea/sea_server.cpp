#include "core/net/server/open_sea/sea_server.h"

#include "core/game/world/open_sea/sea_state.h"
#include "core/net/wire/reasons.h"

#include <algorithm>

namespace roulis {

SeaServer::SeaServer(SeaSettings settings, Admission admission, ServerServices& services,
                     Cryptography& cryptography)
    : GameServer(std::move(admission), services, cryptography), roster_(settings.bots),
      sea_(settings.resumed ? HostedSea(std::move(*settings.resumed))
                            : HostedSea(std::move(settings.isles))) {}

void SeaServer::rename(const Secret& ticket, std::string_view name) {
    if (SeaSeat* seat = roster_.holderOf(ticket, cryptography_))
        roster_.setName(*seat, name);
}

std::optional<Phrase> SeaServer::mismatch(const Hello& hello) const {
    if (hello.protocol == protocolVersion)
        return serverIsOpenSea();
    if (hello.protocol == seaProtocolVersion && hello.simulation == simulationVersion)
        return std::nullopt;
    return versionsDiffer(std::array<std::uint64_t, 4>{seaProtocolVersion, simulationVersion, hello.protocol,
                                                       hello.simulation});
}

std::optional<Refusal> SeaServer::admit(PeerId peer, const Join& join, Rulebook /*newestRules*/) {
    SeaSeat* seat = join.ticket ? reclaim(*join.ticket) : nullptr;
    const bool returns = seat != nullptr;
    if (!returns) {
        if (!join.isBot)
            makeRoomForPerson();
        seat = roster_.admit(join);
        if (!seat)
            return Refusal{Refusal::Cause::full, crewIsFull().english()};
        seat->ticket = cryptography_.randomSecret();
    }
    seat->line = SeaLine{peer};
    seat->heardAt = now();
    seat->mate->away = false;
    services_.send(peer, encode(Welcome{seat->mate->member, seat->ticket}), Delivery::reliable);
    crewSent_ = {};
    log(returns ? "rejoined" : "joined", *seat);
    return std::nullopt;
}

SeaSeat* SeaServer::reclaim(const Secret& ticket) {
    SeaSeat* seat = roster_.holderOf(ticket, cryptography_);
    if (seat && seat->line && now() - seat->heardAt >= ticketQuietTicks)
        supersede(seat->line->peer);
    return seat && !seat->line ? seat : nullptr;
}

void SeaServer::makeRoomForPerson() {
    SeaSeat* seat = roster_.botToDismiss();
    if (seat && seat->line)
        refuse(seat->line->peer, Refusal::Cause::full, "a person has taken this bot's place");
    else if (seat)
        remove(*seat);
}

Result<void> SeaServer::take(PeerId peer, std::string_view packet) {
    SeaSeat& seat = roster_.seatOf(peer);
    seat.heardAt = now();
    if (packet == encode(Ping{}))
        return {};
    const Result<SeaMessage> message = decodeSea(packet);
    if (!message)
        return message.failure();
    if (const auto* inputs = std::get_if<SeaInputs>(&*message))
        seat.line->inputs.receive(*inputs, sea_.tick());
    else if (const auto* request = std::get_if<SeaResend>(&*message))
        resend(*seat.line, *request);
    else
        return fail("room.stray-message"_id, "a message of kind {} has no place in a room",
                    firstSeaKind + message->index());
    return {};
}

void SeaServer::release(PeerId peer, bool forGood) {
    SeaSeat& seat = roster_.seatOf(peer);
    if (forGood)
        return remove(seat);
    seat.line.reset();
    seat.heardAt = now();
    log("dropped", seat);
}

void SeaServer::remove(SeaSeat& seat) {
    log("left", seat);
    roster_.remove(seat);
    if (world().isOver() && !roster_.hasMembers())
        renew();
}

void SeaServer::renew() {
    keepReplay();
    sea_ = HostedSea(world().sea.isles);
    for (std::size_t seat = 0; seat < maxCrew; ++seat)
        if (roster_.seats[seat].bot)
            roster_.seats[seat].bot.emplace(seat);
}

void SeaServer::noteAbsences() {
    for (SeaSeat& seat : roster_.seats) {
        if (!seat.isMember())
            continue;
        seat.mate->away = !seat.line || now() - seat.heardAt > awayTicks;
        if (!seat.line && now() - seat.heardAt > rejoinTicks)
            remove(seat);
    }
}

void SeaServer::playTick() {
    if (sea_.tick() >= lastSeaTick) {
        refuseAll(Refusal::Cause::closing, "the world has run for a hundred days, and starts afresh");
        renew();
    }
    noteAbsences();
    sendCrew();
    if (std::ranges::any_of(roster_.seats,
                            [](const SeaSeat& seat) { return seat.line && seat.line->hasIsles; })) {
        sea_.playTick(roster_);
        logProgress();
        sendStates();
        if (sea_.tick() % ticksPerSnapshot == 0)
            sendTicks();
    }
    for (const SeaSeat& seat : roster_.seats)
        if (seat.line && !seat.line->hasState && now() % ticksPerPing == 0)
            services_.send(seat.line->peer, encode(Ping{}), Delivery::unreliable);
}

void SeaServer::stopPlaying(std::string_view /*reason*/) {
    keepReplay();
}

/// It never goes back, so no client can have the same history sent twice.
void SeaServer::resend(SeaLine& line, const SeaResend& request) {
    line.hasIsles = true;
    line.resentUntil = std::max(line.resentUntil, std::min(request.firstTick.value_or(0), sea_.tick()));
    if (!request.firstTick || line.resentUntil < sea_.oldestTick()) {
        line.wantsState = true;
        return;
    }
    while (line.resentUntil < sea_.tick()) {
        const SeaTicks ticks = sea_.history(line.resentUntil);
        line.resentUntil += static_cast<std::int32_t>(ticks.seats.front().inputs.size());
        services_.send(line.peer, encodeSea(ticks), Delivery::reliable);
    }
}

void SeaServer::sendCrew() {
    SeaCrew crew{world().sea.isles->seed, roster_.shipmates()};
    if (crew == crewSent_)
        return;
    crewSent_ = std::move(crew);
    const std::string packet = encodeSea(crewSent_);
    for (const SeaSeat& seat : roster_.seats)
        if (seat.line)
            services_.send(seat.line->peer, packet, Delivery::reliable);
}

/// A client's first state has its marble in it.
void SeaServer::sendStates() {
    for (std::size_t number = 0; number < maxCrew; ++number) {
        SeaSeat& seat = roster_.seats[number];
        if (!seat.line || !seat.line->wantsState || seat.hasOldMarble || !roamerOf(world(), number) ||
            !seat.line->states.spend(now()))
            continue;
        const std::string json = seaStateJson(world());
        services_.send(seat.line->peer, encodeSea(SeaState{{json.begin(), json.end()}}), Delivery::reliable);
        seat.line->wantsState = false;
        seat.line->hasState = true;
        seat.line->resentUntil = sea_.tick();
    }
}

void SeaServer::sendTicks() {
    SeaMessage message = sea_.latest();
    for (SeaSeat& seat : roster_.seats) {
        if (!seat.line || !seat.line->hasState)
            continue;
        std::get<SeaTicks>(message).lag = seat.line->inputs.takeLag();
        services_.send(seat.line->peer, encodeSea(message), Delivery::unreliable);
    }
}

void SeaServer::log(std::string_view event, const SeaSeat& seat) {
    services_.log(eventJson(event, {{"seat", std::to_string(&seat - roster_.seats.data())},
                                    {"name", jsonText(seat.mate->name)}}));
}

void SeaServer::logProgress() {
    for (const Event& event : world().events) {
        if (event.kind == Event::Kind::lit)
            services_.log(eventJson("lit", {{"seat", std::to_string(event.seat)},
                                            {"lighthouse", std::to_string(event.item)},
                                            {"ticks", std::to_string(world().tick)}}));
        if (event.kind == Event::Kind::won)
            keepReplay();
    }
}

void SeaServer::keepReplay() {
    std::optional<SeaReplay> taken = sea_.takeReplay();
    if (!taken || taken->ticks() == 0)
        return;
    const auto members = std::make_shared<std::vector<JsonMember>>();
    members->push_back({"lit", std::to_string(countLit(world()))});
    members->push_back({"ticks", std::to_string(world().tick)});
    const auto keep = [&services = services_, replay = std::make_shared<const SeaReplay>(std::move(*taken)),
                       members] {
        const Result<std::optional<std::string>> path = services.keepReplay(seaReplayText(*replay));
        members->push_back({"replay", path && *path ? jsonText(**path) : "null"});
        if (!path)
            members->push_back({"error", jsonText(path.error().message)});
    };
    services_.defer(keep,
                    [&services = services_, members] { services.log(eventJson("finished", *members)); });
}

} // namespace roulis
