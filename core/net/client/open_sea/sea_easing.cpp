#include "core/net/client/open_sea/sea_easing.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

struct Easing {
    double keptPerTick;
    double longestMetres; ///< Anything further off has been put somewhere else, and is shown there at once.
};

// These leave a twentieth of a correction after about 0.5 s, 0.3 s and 0.2 s.
constexpr Easing raftEasing{0.925, 4};
constexpr Easing shipmateEasing{0.875, 2.5};
constexpr Easing ownEasing{0.82, 2.5};

Vec3 nextError(const Easing& easing, Vec3 older, Vec3 newer) {
    return newer * (2 * easing.keptPerTick) - older * (easing.keptPerTick * easing.keptPerTick);
}

/// Along the axis of the turn from one to the other, and as long as the sine of half of it.
Vec3 turnBetween(const Rotation& from, const Rotation& to) {
    const Rotation turn = to * conjugate(from);
    return Vec3(turn.x, turn.y, turn.z) * (turn.w < 0 ? -1.0 : 1.0);
}

Pose eased(const Easing& easing, const Pose& pose, const std::array<Pose, 2>& predicted,
           const std::array<Pose, 2>& shown) {
    const Vec3 older = shown[0].position - predicted[0].position;
    const Vec3 newer = shown[1].position - predicted[1].position;
    if (std::max(length(older), length(newer)) > easing.longestMetres)
        return pose;
    const Vec3 turn = nextError(easing, turnBetween(predicted[0].rotation, shown[0].rotation),
                                turnBetween(predicted[1].rotation, shown[1].rotation));
    const Rotation error(std::sqrt(std::max(1 - dot(turn, turn), 0.0)), turn.x, turn.y, turn.z);
    return {pose.position + nextError(easing, older, newer), normalize(error * pose.rotation)};
}

std::optional<std::array<Pose, 2>> trailOfRaft(const SeaTrail& trail, std::size_t owner) {
    if (!trail[0].rafts[owner] || !trail[1].rafts[owner])
        return std::nullopt;
    return std::array{*trail[0].rafts[owner], *trail[1].rafts[owner]};
}

/// In the frame of this deck, or with nobody's in that of the sea.
std::optional<std::array<Pose, 2>> trailOfMarble(const SeaTrail& trail, std::size_t seat, int deck) {
    const auto frames = deck == nobody ? std::array<Pose, 2>() : trailOfRaft(trail, deck);
    if (!frames || !trail[0].marbles[seat] || !trail[1].marbles[seat])
        return std::nullopt;
    return std::array{(*frames)[0].inverse() * *trail[0].marbles[seat],
                      (*frames)[1].inverse() * *trail[1].marbles[seat]};
}

void easeRaft(Raft& raft, std::size_t owner, const SeaTrail& predicted, const SeaTrail& shown) {
    const auto was = trailOfRaft(predicted, owner);
    const auto seemed = trailOfRaft(shown, owner);
    if (!was || !seemed)
        return;
    raft.body.pose = eased(raftEasing, raft.body.pose, *was, *seemed);
    const Vec3 error = (shown[1].rigs[owner] - predicted[1].rigs[owner]) * raftEasing.keptPerTick;
    raft.rudder = std::clamp(raft.rudder + error.x, -1.0, 1.0);
    raft.canvas = std::clamp(raft.canvas + error.y, 0.0, 1.0);
    raft.boomRadians += error.z;
}

/// How low a marble that is predicted at one place may be shown at another. Both are in its frame.
double lowestShown(const World& world, const Roamer& roamer, Vec3 predicted, Vec3 shown) {
    if (roamer.deck != nobody)
        return std::min(predicted.z, crewedHull.deckHeight + roamerRadius);
    const Archipelago& isles = *world.sea.isles;
    return isles.groundAt(shown).height +
           std::min(predicted.z - isles.groundAt(predicted).height, roamerRadius);
}

} // namespace

SeaPoses::SeaPoses(const World& world) {
    for (std::size_t seat = 0; seat < maxCrew; ++seat) {
        if (const Roamer* roamer = roamerOf(world, seat))
            marbles[seat] = Pose{roamer->position(), roamer->turn};
        if (const Raft* raft = raftCalledBy(world, seat)) {
            rafts[seat] = raft->body.pose;
            rigs[seat] = {raft->rudder, raft->canvas, raft->boomRadians};
        }
    }
}

void easeSea(World& world, const SeaTrail& predicted, const SeaTrail& shown, std::size_t ownSeat) {
    const SeaPoses now(world);
    for (std::size_t owner = 0; owner < maxCrew; ++owner)
        if (now.rafts[owner])
            easeRaft(world.get<Raft>(world.sea.rafts[owner]), owner, predicted, shown);

    for (std::size_t seat = 0; seat < maxCrew; ++seat) {
        if (!now.marbles[seat])
            continue;
        Roamer& roamer = world.get<Roamer>(world.sea.marbles[seat]);
        const Raft* raft = raftCalledBy(world, roamer.deck);
        Pose pose = raft ? now.rafts[roamer.deck]->inverse() * *now.marbles[seat] : *now.marbles[seat];
        const auto was = trailOfMarble(predicted, seat, roamer.deck);
        if (const auto seemed = trailOfMarble(shown, seat, roamer.deck); was && seemed) {
            const Vec3 place = pose.position;
            pose = eased(seat == ownSeat ? ownEasing : shipmateEasing, pose, *was, *seemed);
            pose.position.z = std::max(pose.position.z, lowestShown(world, roamer, place, pose.position));
        }
        if (raft)
            pose = raft->body.pose * pose;
        roamer.body.pose.position = pose.position;
        roamer.turn = pose.rotation;
    }
}

} // namespace roulis
