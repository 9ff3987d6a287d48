#include "core/net/server/roster.h"

#include "core/net/wire/names.h"

#include <algorithm>

namespace roulis {
namespace {

bool isWorn(std::span<const Entrant> racers, RacerColour colour) {
    return std::ranges::count(racers, colour, &Entrant::colour) > 0;
}

/// There is a colour for each place, so one is always free.
RacerColour freeColour(std::span<const Entrant> racers, RacerColour wanted) {
    for (std::uint8_t next = 0; isWorn(racers, wanted); ++next)
        wanted = static_cast<RacerColour>(next);
    return wanted;
}

std::string freeName(std::span<const Member> members, std::string_view wanted) {
    std::string name(wanted);
    const auto hasName = [&](const Member& member) { return member.entrant.name == name; };
    for (int number = 2; std::ranges::any_of(members, hasName); ++number)
        name = numberedName(wanted, number);
    return name;
}

} // namespace

Member* Roster::admit(const Join& join, std::string_view name) {
    const bool plays = !join.spectating && playerCount() < maxRacers;
    if (!plays && members.size() - playerCount() >= maxSpectators)
        return nullptr;
    const Entrant entrant{++lastId_, freeName(members, name), join.colour.value_or(RacerColour{}),
                          join.isBot};
    Member& member = members.emplace_back(Member{.entrant = entrant, .spectating = true});
    setSpectating(member, !plays);
    return &member;
}

Member* Roster::find(PeerId peer) {
    const auto found = std::ranges::find(members, std::optional(peer), &Member::peer);
    return found == members.end() ? nullptr : &*found;
}

void Roster::setName(Member& member, std::string_view name) const {
    member.entrant.name.clear();
    member.entrant.name = freeName(members, name);
}

void Roster::setColour(Member& member, RacerColour colour) const {
    if (!isWorn(lineUp(0), colour))
        member.entrant.colour = colour;
}

void Roster::setSpectating(Member& member, bool spectating) const {
    const bool isFull =
        spectating ? members.size() - playerCount() >= maxSpectators : playerCount() >= maxRacers;
    if (spectating == member.spectating || isFull)
        return;
    if (!spectating)
        member.entrant.colour = freeColour(lineUp(0), member.entrant.colour);
    member.spectating = spectating;
    member.entrant.ready = false;
}

MemberId Roster::owner() const {
    for (const Member& member : members)
        if (member.peer && !member.entrant.isBot)
            return member.entrant.member;
    return 0;
}

std::size_t Roster::playerCount() const {
    return std::ranges::count(members, false, &Member::spectating);
}

std::vector<Entrant> Roster::lineUp(std::size_t bots) const {
    std::vector<Entrant> racers;
    for (const Member& member : members)
        if (!member.spectating)
            racers.push_back(member.entrant);
    for (std::size_t bot = 0; bot < bots && racers.size() < maxRacers; ++bot)
        racers.push_back({0, freeName(members, botNames[bot]), freeColour(racers, {}), true, true});
    return racers;
}

std::vector<Entrant> Roster::spectators() const {
    std::vector<Entrant> watching;
    for (const Member& member : members)
        if (member.spectating)
            watching.push_back(member.entrant);
    return watching;
}

} // namespace roulis
