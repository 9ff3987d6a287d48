#include "core/net/server/open_sea/sea_roster.h"

#include "core/net/wire/names.h"

#include <algorithm>

namespace roulis {

SeaRoster::SeaRoster(std::size_t bots) : bots_(bots) {
    seatBots();
}

SeaSeat* SeaRoster::admit(const Join& join) {
    auto* seat = std::ranges::find_if(seats, [](const SeaSeat& one) { return !one.mate; });
    if (seat == seats.end()) {
        seat = std::ranges::find(seats, false, &SeaSeat::isMember);
        if (seat == seats.end())
            return nullptr;
        *seat = {.hasOldMarble = true};
    }
    seat->mate = Shipmate{++lastId_, freeName(join.name), join.isBot};
    return seat;
}

void SeaRoster::remove(SeaSeat& seat) {
    seat = {.hasOldMarble = true};
    seatBots();
}

void SeaRoster::setName(SeaSeat& seat, std::string_view name) const {
    seat.mate->name.clear();
    seat.mate->name = freeName(name);
}

/// From the last seat down, since members fill them from the first.
void SeaRoster::seatBots() {
    auto seated = static_cast<std::size_t>(
        std::ranges::count_if(seats, [](const SeaSeat& seat) { return seat.bot.has_value(); }));
    for (std::size_t number = maxCrew; number-- > 0 && seated < bots_;) {
        if (SeaSeat& seat = seats[number]; !seat.mate) {
            seat.mate = Shipmate{0, freeName(botNames[maxCrew - 1 - number]), true};
            seat.bot.emplace(number);
            ++seated;
        }
    }
}

std::string SeaRoster::freeName(std::string_view wanted) const {
    std::string name(wanted);
    const auto hasName = [&](const SeaSeat& seat) { return seat.mate && seat.mate->name == name; };
    for (int number = 2; std::ranges::any_of(seats, hasName); ++number)
        name = numberedName(wanted, number);
    return name;
}

SeaSeat& SeaRoster::seatOf(PeerId peer) {
    return *std::ranges::find_if(seats,
                                 [&](const SeaSeat& seat) { return seat.line && seat.line->peer == peer; });
}

SeaSeat* SeaRoster::holderOf(const Secret& ticket, const Cryptography& cryptography) {
    for (SeaSeat& seat : seats)
        if (seat.isMember() && cryptography.areEqual(seat.ticket, ticket))
            return &seat;
    return nullptr;
}

SeaSeat* SeaRoster::botToDismiss() {
    if (!std::ranges::all_of(seats, &SeaSeat::isMember))
        return nullptr;
    const auto last =
        std::find_if(seats.rbegin(), seats.rend(), [](const SeaSeat& seat) { return seat.mate->isBot; });
    return last == seats.rend() ? nullptr : &*last;
}

People SeaRoster::people() const {
    People people;
    for (std::size_t seat = 0; seat < maxCrew; ++seat)
        people[seat] = seats[seat].mate && !seats[seat].mate->isBot;
    return people;
}

bool SeaRoster::hasMembers() const {
    return std::ranges::any_of(seats, &SeaSeat::isMember);
}

std::vector<std::optional<Shipmate>> SeaRoster::shipmates() const {
    std::vector<std::optional<Shipmate>> mates;
    mates.reserve(maxCrew);
    for (const SeaSeat& seat : seats)
        mates.push_back(seat.mate);
    return mates;
}

} // namespace roulis
