#include "app/play/open_sea/next_step.h"

#include "core/game/isles/landform.h"
#include "core/game/pilot/crew/footwork.h"
#include "core/game/pilot/crew/seamanship.h"

namespace roulis {
namespace {

struct Whereabouts {
    const World& world;
    std::size_t seat;
    const Roamer& self;
    const Island* here; ///< Null in deep water.
    const Island& destination;

    bool hasArrived() const { return here == &destination; }
    Vec2 place() const { return self.position(); }
};

Vec2 abeamOnJetty(const Jetty& jetty, Vec2 place) {
    return nearestPoint({jetty.root, jetty.end - jetty.outwards() * 1.5}, place);
}

bool isByJetty(const Island& island, Vec2 place, double metres) {
    return island.jetty && distance(abeamOnJetty(*island.jetty, place), place) < metres;
}

/// From the land, the way to the jetty's end is by its root, even from the sand beside it.
NextStep toJetty(Chore chore, const Island& island, Vec3 place) {
    const bool isUpOnIt = isByJetty(island, place, 2.5) && place.z > Jetty::top + 0.2;
    return {chore, Landmark::jetty, isUpOnIt ? island.havens.front() : Vec3(island.jetty->root, Jetty::top)};
}

NextStep toRaft(Chore chore, const Raft& raft) {
    return {chore, Landmark::raft, raft.body.pose.apply({0, -0.5, crewedHull.deckHeight + 0.7})};
}

bool isAground(const Whereabouts& at) {
    return at.world.get<Rig>(at.world.sea.rafts[at.self.deck]).ticksAground > 0;
}

/// A raft that has missed the jetty touches the beach only now and then, as it is pushed off again.
bool isBeachedByJetty(const Whereabouts& at, const Raft& raft) {
    return metresOffJetty(raft, at.destination) < 25 &&
           (isAground(at) || at.world.sea.isles->groundAt(raft.place()).height > -1.2);
}

bool isLandBetween(const Archipelago& isles, Vec2 from, Vec2 to) {
    const int strides = static_cast<int>(distance(from, to) / 5);
    for (int stride = 2; stride + 1 < strides; ++stride)
        if (isles.groundAt(glm::mix(from, to, static_cast<double>(stride) / strides)).height > -0.8)
            return true;
    return false;
}

Chore choreAtHelm(const Whereabouts& at, const Raft& raft) {
    const double metres = metresOffJetty(raft, at.destination);
    const Vec2 wind = windOf(at.world);
    if (metres < 7 || isBeachedByJetty(at, raft))
        return Chore::leaveHelm;
    if (isAground(at))
        return Chore::refloat;
    if (at.here != nullptr && !at.hasArrived() && at.here->jetty && metresOffJetty(raft, *at.here) < 5 &&
        dot(raft.heading(), at.here->jetty->outwards()) < -0.3)
        return Chore::backOut;
    const double speed = length(Vec2(raft.body.velocity));
    if (metres < 40 && (speed > 0.8 || raft.canvas > 0.1))
        return speed > 2.5 + 0.1 * metres ? Chore::slowDown : Chore::comeAlongside;
    if (raft.canvas < 0.3)
        return Chore::setSail;
    if (dot(raft.heading(), wind) < -0.7 * length(wind))
        return Chore::bearAway;
    return sailHold(raft, wind) < 0.5 ? Chore::spilling : Chore::sail;
}

NextStep stepAtHelm(const Whereabouts& at, const Raft& raft) {
    const Chore chore = choreAtHelm(at, raft);
    const Jetty& jetty = *at.destination.jetty;
    NextStep step{chore, Landmark::jetty, {jetty.end - jetty.outwards() * 2.0, Jetty::top}};
    if (isLandBetween(*at.world.sea.isles, raft.place(), step.place))
        step.detour = nextMark(*at.world.sea.isles, raft.place(), at.destination);
    return step;
}

NextStep stepOnDeck(const Whereabouts& at, const Raft& raft) {
    const bool manned = helmsmanOf(at.world, at.self.deck) != nobody;
    const double metres = metresOffJetty(raft, at.destination);
    const bool stranded = !manned && isBeachedByJetty(at, raft);
    if (metres < (manned ? 3 : 9) || stranded) {
        const Vec2 abeam = abeamOnJetty(*at.destination.jetty, at.place());
        return {
            metres < 3 || stranded ? Chore::land : Chore::awaitMooring, Landmark::jetty, {abeam, Jetty::top}};
    }
    if (!manned)
        return {at.self.clearOfCup ? Chore::takeHelm : Chore::retakeHelm, Landmark::cup,
                raft.body.pose.apply(helmCup)};
    const double windward = cross(raft.heading(), windOf(at.world)) > 0 ? 1 : -1;
    return {Chore::lean, Landmark::highSide,
            raft.body.pose.apply({windward * (crewedHull.halfSize.x - 0.6), 0, crewedHull.deckHeight})};
}

/// The nearest of the player's own, the one that they were last on, and any that has a crew and lies still.
const Raft* raftToBoard(const Whereabouts& at) {
    const Raft* nearest = nullptr;
    for (std::size_t owner = 0; owner < maxCrew; ++owner) {
        const Raft* raft = raftCalledBy(at.world, owner);
        if (raft == nullptr)
            continue;
        const bool waits = countAboard(at.world, owner) > 0 && length(raft->body.velocity) < 1.5;
        if ((owner == at.seat || static_cast<int>(owner) == at.self.havenDeck || waits) &&
            (nearest == nullptr ||
             distance(raft->place(), at.place()) < distance(nearest->place(), at.place())))
            nearest = raft;
    }
    return nearest;
}

NextStep stepInWater(const Whereabouts& at) {
    const Raft* raft = raftToBoard(at);
    const double toTheRaft = raft != nullptr ? distance(raft->place(), at.place()) : infinity;
    const bool byJetty = at.here != nullptr && isByJetty(*at.here, at.place(), 14);
    const bool nearLand = byJetty || (at.here != nullptr && at.here->relief.height(at.place()) > -2.5);
    const bool nothingAshore = at.here == nullptr || !at.here->jetty;
    if (raft != nullptr &&
        (toTheRaft < raftInReachMetres ? !(at.hasArrived() && nearLand) : nothingAshore && !nearLand))
        return toRaft(Chore::swimToRaft, *raft);
    if (byJetty)
        return {Chore::swimToJetty, Landmark::jetty, {abeamOnJetty(*at.here->jetty, at.place()), Jetty::top}};
    if (at.here == nullptr)
        return {Chore::swimAshore};
    Vec2 shore = at.place();
    while (at.here->relief.height(shore) < 0.3 && distance(shore, at.here->centre()) > 1)
        shore += normalize(at.here->centre() - shore) * 0.5;
    return {Chore::swimAshore, Landmark::shore, {shore, 0.3}};
}

NextStep stepTowardsRaft(const Whereabouts& at) {
    const Island& island = *at.here;
    if (island.lighthouse && at.self.position().z > 2 * cragFootHeight + 1)
        return toJetty(Chore::goDown, island, at.self.position());
    const bool byTheJetty = isByJetty(island, at.place(), 2.5);
    if (const Raft* raft = raftToBoard(at);
        raft != nullptr && distance(raft->place(), at.place()) < raftInReachMetres &&
        (byTheJetty || !island.jetty || metresOffJetty(*raft, island) > 8))
        return toRaft(Chore::board, *raft);
    if ((byTheJetty || !island.jetty) && berthFor(at.world, at.seat))
        return {Chore::callRaft};
    return island.jetty ? toJetty(Chore::rollToJetty, island, at.self.position())
                        : NextStep{Chore::rollToShore};
}

/// Of those that are not far above the place.
std::size_t nearestTrailPoint(const Island& island, Vec3 place) {
    std::pair<double, std::size_t> best{infinity, 0};
    for (std::size_t point = 0; point < island.trail.size(); ++point)
        if (const Vec3 off = island.trail[point].place - place; off.z < 1)
            best = std::min(best, {dot(off, off), point});
    return best.second;
}

NextStep stepTowardsLight(const Whereabouts& at) {
    const Island& island = at.destination;
    const Lighthouse& lighthouse = *island.lighthouse;
    if (at.self.lastOn == On::maze)
        return {Chore::threadMaze, Landmark::brazier, lighthouse.brazier};
    if (isOnSummit(island, at.self))
        return {Chore::enterMaze, Landmark::gate, {lighthouse.gate.middle(), lighthouse.brazier.z}};

    const Vec3 place = at.self.position();
    const std::size_t point = nearestTrailPoint(island, place);
    const bool onTrail = distance(island.trail[point].place, place) < 4;
    const bool fallen = at.self.havenDeck == nobody && at.self.haven.z > place.z + 2;
    const auto foot = std::ranges::find_if(
        island.trail, [](const TrailPoint& on) { return on.place.z > cragFootHeight + 0.3; });
    if (place.z < foot->place.z + (onTrail ? 0 : 2))
        return {fallen ? Chore::regainPath : Chore::followPath, Landmark::path, foot->place};
    if (!onTrail)
        return {Chore::regainPath, Landmark::path, island.trail[point].place};
    for (const Vec3& flag : island.havens)
        if (flag != at.self.haven && nearestTrailPoint(island, flag) > point)
            return {Chore::climb, Landmark::flag, flag};
    return {Chore::climb, Landmark::gate, {lighthouse.gate.middle(), lighthouse.brazier.z}};
}

NextStep stepFrom(const Whereabouts& at) {
    if (at.self.ticksToRescue > 0)
        return {Chore::awaitRescue};
    if (const Raft* raft = raftCalledBy(at.world, at.self.deck))
        return isAtHelm(at.world, at.seat) ? stepAtHelm(at, *raft) : stepOnDeck(at, *raft);
    if (at.self.lastOn == On::water || at.here == nullptr)
        return stepInWater(at);
    if (!at.hasArrived())
        return stepTowardsRaft(at);
    if (at.world.sea.isles->goal == Archipelago::Goal::reachJetty)
        return toJetty(Chore::rollToJetty, at.destination, at.self.position());
    return stepTowardsLight(at);
}

} // namespace

NextStep nextStep(const World& world, std::size_t seat) {
    const Roamer* self = roamerOf(world, seat);
    if (self == nullptr || world.isOver())
        return {};
    const Archipelago& isles = *world.sea.isles;
    const Island* here = isles.islandAt(self->position());
    const bool isDark = here != nullptr && here->lighthouse &&
                        !world.sea.isLit(static_cast<std::size_t>(here - isles.islands.data()));
    const Island& destination = isDark ? *here : isles.islands[nextLighthouse(world)];
    NextStep step = stepFrom({world, seat, *self, here, destination});
    step.destination = &destination;
    return step;
}

} // namespace roulis
