#include "core/net/server/open_sea/hosted_sea.h"

#include "core/game/world/step.h"

#include <algorithm>
#include <utility>

namespace roulis {
namespace {

constexpr std::size_t seaTicksKept = 5 * ticksPerSecond;
/// Each tick goes out in this many packets, where there is room.
constexpr int mostSendingsOfATick = 3;
/// With the headers of ENet, UDP and IP, this many keep a player under 14 kB/s.
constexpr std::size_t seaTicksBudgetBytes = 400;

/// It hops out of the helm, and rolls forward far enough for another marble to drop in.
Input makeWayAtHelm(const World& world, std::size_t seat) {
    const Roamer& roamer = *roamerOf(world, seat);
    const Raft* raft = raftCalledBy(world, roamer.deck);
    const bool steers = isAtHelm(world, seat);
    if (!raft || (!steers && roamer.clearOfCup))
        return {};
    return {quantiseTilt(raft->heading() * (0.6 * roamerTiltDegrees), roamerTiltDegrees), steers};
}

} // namespace

HostedSea::HostedSea(std::shared_ptr<const Archipelago> isles)
    : world_(openSeaWorld(std::move(isles), 0)), replay_(SeaReplay{world_.sea.isles->seed, 0}) {}

Input HostedSea::inputFor(std::size_t number, SeaSeat& seat, People people) const {
    const Input sent = seat.line ? seat.line->inputs.take(tick()) : Input{};
    if (!roamerOf(world_, number)) {
        seat.hasOldMarble = false;
        return {.order = seat.bot || (seat.line && seat.line->hasIsles) ? Order::join : Order::none};
    }
    if (seat.hasOldMarble || !seat.mate)
        return {.order = Order::leave};
    if (seat.bot)
        return allowedAtSea(seat.bot->next(world_, people));
    return seat.mate->away ? makeWayAtHelm(world_, number) : sent;
}

void HostedSea::playTick(SeaRoster& roster) {
    if (played_.size() == seaTicksKept)
        played_.pop_front();
    SeatInputs& inputs = played_.emplace_back();
    const People people = roster.people();
    for (std::size_t seat = 0; seat < maxCrew; ++seat)
        inputs[seat] = inputFor(seat, roster.seats[seat], people);
    step(world_, inputs);
    if (replay_)
        replay_->record(world_, inputs);
}

SeaTicks HostedSea::latest() const {
    for (int sendings = mostSendingsOfATick;; --sendings) {
        SeaTicks ticks = history(std::max(tick() - sendings * ticksPerSnapshot, oldestTick()));
        if (sendings == 1 || encodeSea(ticks).size() <= seaTicksBudgetBytes)
            return ticks;
    }
}

SeaTicks HostedSea::history(std::int32_t first) const {
    const std::int32_t end = std::min(tick(), first + ticksPerSecond);
    SeaTicks ticks{first, std::vector<SeaRun>(maxCrew)};
    for (std::size_t seat = 0; seat < maxCrew; ++seat)
        for (std::int32_t at = first; at < end; ++at)
            ticks.seats[seat].inputs.push_back(played_[at - oldestTick()][seat]);
    if (end == tick())
        ticks.hash = static_cast<std::uint32_t>(hashWorld(world_));
    return ticks;
}

std::optional<SeaReplay> HostedSea::takeReplay() {
    return std::exchange(replay_, std::nullopt);
}

} // namespace roulis
