#include "core/net/server/hosted_race.h"

#include "core/level/files/level_json.h"
#include "core/net/wire/track.h"

#include <algorithm>
#include <utility>

namespace roulis {
namespace {

/// A missing input is taken to be the last one again. After this many, the board levels.
constexpr int heldTicks = ticksPerSecond / 2;
/// Once the players are done, the server's bots go on at their own pace for a while, and then for as long
/// again at many ticks in one. So they finish, and nobody waits for them for more than ten seconds.
constexpr int botGraceTicks = 5 * ticksPerSecond;
constexpr int hurriedTicksInOne = 24;
/// With the headers of ENet, UDP and IP, this many keep a player under 10 kB/s.
constexpr std::size_t snapshotBudgetBytes = 260;
constexpr std::int32_t historyTicksPerMessage = ticksPerSecond;

/// step() would limit it too. Doing so here keeps what others are sent, and the replay, short and true.
Input withinRange(const Input& input, const Race& race) {
    if (race.kind() != RaceKind::regatta)
        return {limitTilt(input.tilt, race.level().parameters.maxTiltDegrees), input.hop};
    return {.rudder = std::clamp<std::int8_t>(input.rudder, -fullHelm, fullHelm),
            .sail = std::clamp<std::int8_t>(input.sail, -fullHelm, fullHelm)};
}

} // namespace

Result<std::shared_ptr<const Venue>> prepareVenue(std::string_view text,
                                                  const std::function<bool()>& mayGoOn) {
    const Result<std::shared_ptr<const Course>> course = readTrack(text, mayGoOn);
    if (!course)
        return course.failure();
    (*course)->startingGrid(); // Now, so that no room waits for it as a race starts.
    Venue venue{std::string(text), *course, std::make_shared<RouteGuide>(*course),
                std::make_shared<Crossing>((*course)->level)};
    for (Rulebook rulebook{1}; rulebook.version < (*course)->rulebook.version; ++rulebook.version) {
        if (oldestFormatFor((*course)->level) > rulebook.newestLevelFormat())
            continue;
        std::string olderText = trackTextUnder(rulebook, text);
        const Result<std::shared_ptr<const Course>> olderCourse = readTrack(olderText, mayGoOn);
        if (!olderCourse)
            return olderCourse.failure();
        venue.older = std::make_shared<Venue>(
            Venue{std::move(olderText), *olderCourse, venue.guide, venue.crossing, venue.older});
    }
    return std::make_shared<const Venue>(std::move(venue));
}

HostedRace::HostedRace(RaceStart start, const Venue& venue)
    : start_(std::move(start)), race_(venue.course, start_.kind, start_.seats.size(), venue.crossing),
      seats_(start_.seats.size()) {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat)
        if (start_.seats[seat].member == 0)
            seats_[seat].bot.emplace(venue.guide, start_.race * maxRacers + seat);
}

std::optional<std::size_t> HostedRace::seatOf(MemberId member) const {
    const auto found = std::ranges::find(start_.seats, member, &Entrant::member);
    return found == start_.seats.end() ? std::nullopt : std::optional(found - start_.seats.begin());
}

void HostedRace::receive(std::size_t seat, const Inputs& message) {
    if (message.race != start_.race)
        return;
    Seat& sender = seats_[seat];
    sender.clock = std::max(sender.clock.value_or(0), message.clock);
    std::int64_t tick = message.firstTick;
    for (const Input& input : message.inputs) {
        if (tick >= race_.tick() && tick < race_.tick() + maxTicksAhead)
            sender.waiting[tick % maxTicksAhead] = withinRange(input, race_);
        ++tick;
    }
}

void HostedRace::forgetClock(std::size_t seat) {
    seats_[seat].clock.reset();
    seats_[seat].lag.reset();
}

Input HostedRace::takeInput(std::size_t seat) {
    Seat& taken = seats_[seat];
    if (taken.bot)
        return taken.bot->steer(race_, seat);
    const std::optional<Input> sent = std::exchange(taken.waiting[tick_ % maxTicksAhead], std::nullopt);
    if (taken.retired || race_.isOver(seat))
        return {};
    taken.ticksWithoutInput = sent ? 0 : taken.ticksWithoutInput + 1;
    if (sent)
        return *sent;
    return taken.played.empty() || taken.ticksWithoutInput > heldTicks ? Input{} : taken.played.back();
}

void HostedRace::advance() {
    if (tick_ > lastTickOfPlayers_ + botGraceTicks) {
        for (int tick = 0; tick < hurriedTicksInOne && !isOver(); ++tick)
            playTick();
        return;
    }
    for (Seat& seat : seats_)
        if (seat.clock)
            seat.lag =
                std::max<std::int64_t>(seat.lag.value_or(INT32_MIN), std::int64_t{tick_} - *seat.clock);
    if (tick_ < 0)
        ++tick_;
    else
        playTick();
}

void HostedRace::playTick() {
    std::array<Input, maxRacers> inputs;
    for (std::size_t seat = 0; seat < seats_.size(); ++seat)
        inputs[seat] = seats_[seat].played.emplace_back(takeInput(seat));
    race_.step(std::span(inputs).first(seats_.size()));
    if (++tick_ % ticksPerStateHash == 0)
        hashes_.push_back(race_.hash());

    anyoneRacing_ = false;
    anyoneStayed_ = false;
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        const bool stayed = !seats_[seat].retired;
        const bool isPlayer = !seats_[seat].bot;
        anyoneRacing_ = anyoneRacing_ || (stayed && !race_.isOver(seat));
        anyoneStayed_ = anyoneStayed_ || (stayed && isPlayer);
        if (stayed && isPlayer && !race_.isOver(seat))
            lastTickOfPlayers_ = tick_;
    }
}

bool HostedRace::isOver() const {
    return !anyoneRacing_ || !anyoneStayed_ ||
           tick_ > lastTickOfPlayers_ + botGraceTicks * (1 + hurriedTicksInOne);
}

std::string HostedRace::nextSnapshot() {
    const std::int32_t end = std::max(tick_, 0);
    const std::int32_t firstNew = std::exchange(snapshotEnd_, end);
    const auto packetFrom = [&](std::int32_t first) {
        Snapshot snapshot = history(first, end);
        for (std::size_t seat = 0; seat < seats_.size(); ++seat)
            snapshot.seats[seat].lag = seats_[seat].lag;
        return encode(std::move(snapshot));
    };
    std::string packet = packetFrom(std::max(firstNew - ticksPerSnapshot, 0));
    if (packet.size() > snapshotBudgetBytes)
        packet = packetFrom(firstNew);
    for (Seat& seat : seats_)
        seat.lag.reset();
    return packet;
}

Snapshot HostedRace::history(std::int32_t first, std::int32_t end) const {
    end = std::min(end, first + historyTicksPerMessage);
    Snapshot snapshot{start_.race, tick_, first};
    for (const Seat& seat : seats_)
        snapshot.seats.push_back({InputRun(seat.played.begin() + first, seat.played.begin() + end)});
    if (end == race_.tick())
        snapshot.hash = static_cast<std::uint32_t>(race_.hash());
    return snapshot;
}

Results HostedRace::results() const {
    Results results{start_.race};
    for (std::size_t seat = 0; seat < seats_.size(); ++seat)
        results.finishTicks.emplace_back(race_.finishTicks(seat));
    return results;
}

RaceReplay HostedRace::replay() const {
    RaceReplay replay{race_.level(), race_.kind(), {}, hashes_, race_.course()->rulebook};
    for (std::size_t seat = 0; seat < seats_.size(); ++seat)
        replay.racers.push_back({start_.seats[seat].name, start_.seats[seat].isBot, seats_[seat].played});
    if (race_.tick() % ticksPerStateHash != 0)
        replay.hashes.push_back(race_.hash());
    return replay;
}

} // namespace roulis
