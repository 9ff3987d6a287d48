#include "core/net/client/confirmed_race.h"

#include <algorithm>

namespace roulis {
namespace {

constexpr std::size_t mostSnapshotsAfterGap = 1024;

} // namespace

std::span<const Input> ConfirmedRace::inputsAt(std::int64_t tick) const {
    return std::span(inputs_).subspan(tick * race_.seats(), race_.seats());
}

Result<void> ConfirmedRace::add(const Snapshot& snapshot) {
    const auto isAsLong = [&](const Snapshot::Seat& seat) {
        return seat.inputs.size() == snapshot.seats[0].inputs.size();
    };
    if (snapshot.seats.size() != race_.seats() || !std::ranges::all_of(snapshot.seats, isAsLong) ||
        snapshot.firstTick < 0 || snapshot.firstTick > maxRaceTicks || snapshot.tick < -countdownTicks)
        return fail("client.bad-snapshot"_id, "a snapshot does not fit the race");
    if (snapshot.firstTick > knownTicks()) {
        if (afterGap_.size() < mostSnapshotsAfterGap)
            afterGap_[snapshot.firstTick] = snapshot;
        return {};
    }
    append(snapshot);
    while (!afterGap_.empty() && afterGap_.begin()->first <= knownTicks())
        append(afterGap_.extract(afterGap_.begin()).mapped());
    return {};
}

void ConfirmedRace::append(const Snapshot& snapshot) {
    const std::int64_t end = snapshot.firstTick + std::ssize(snapshot.seats[0].inputs);
    for (std::int64_t tick = knownTicks(); tick < end; ++tick)
        for (const Snapshot::Seat& seat : snapshot.seats)
            inputs_.push_back(seat.inputs[tick - snapshot.firstTick]);
    if (snapshot.hash && end > race_.tick())
        hashes_[end] = *snapshot.hash;
}

Result<void> ConfirmedRace::catchUp(std::int64_t mostTicks) {
    for (; mostTicks > 0 && race_.tick() < knownTicks(); --mostTicks) {
        race_.step(inputsAt(race_.tick()));
        if (const auto hash = hashes_.extract(race_.tick());
            hash && hash.mapped() != static_cast<std::uint32_t>(race_.hash()))
            return fail("client.out-of-step"_id,
                        "this program and the server disagree about the race at tick {}", race_.tick());
    }
    return {};
}

std::optional<std::int32_t> ConfirmedRace::endOfGap() const {
    return afterGap_.empty() ? std::nullopt : std::optional(afterGap_.begin()->first);
}

} // namespace roulis
