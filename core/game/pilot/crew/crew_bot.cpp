#include "core/game/pilot/crew/crew_bot.h"
#include "core/game/pilot/crew/seamanship.h"

#include <algorithm>
#include <cmath>

namespace roulis {

namespace {

/// It holds each input for this long, as a person's would change no faster.
constexpr int ticksPerThought = 4;
constexpr int longestWaitForCrew = 40 * ticksPerSecond;
constexpr int longestWaitForLines = 8 * ticksPerSecond;
constexpr int longestWithoutHeadway = 20 * ticksPerSecond;

std::size_t skipperOf(const World& world, std::size_t seat, People people) {
    for (std::size_t person = 0; person < maxCrew; ++person)
        if (people[person] && roamerOf(world, person))
            return person;
    std::size_t first = seat / 4 * 4;
    while (first < seat && !roamerOf(world, first))
        ++first;
    return first;
}

Vec2 nearestOnJetty(const Jetty& jetty, Vec2 place) {
    return nearestPoint({jetty.root, jetty.end - jetty.outwards() * 1.5}, place);
}

bool isOverJetty(const Island& island, const Roamer& roamer) {
    return gapInPlan(island.fixtures.front().prism, roamer.position()).metres < 0 &&
           roamer.position().z > Jetty::top;
}

/// Its pearl first, and then its brazier.
Vec3 errandInMaze(const World& world, const Lighthouse& lighthouse) {
    const std::vector<Vec3>& pearls = world.sea.isles->pearls;
    for (std::size_t pearl = 0; pearl < pearls.size(); ++pearl)
        if (!world.sea.hasPearl(pearl) && lighthouse.holds(pearls[pearl]))
            return pearls[pearl];
    return lighthouse.brazier;
}

} // namespace

/// How things stand for this bot, now.
struct CrewBot::Outlook {
    const World& world;
    People people;
    const Roamer& self;
    const Roamer& skipper; ///< Itself, if it has none.
    std::size_t skipperSeat;
    const Island* here;   ///< Null in deep water.
    const Island* target; ///< Null if it is only along for the ride.

    bool leads() const { return &self == &skipper; }
    bool hasArrived() const { return here && here == target; }
    Vec2 place() const { return self.position(); }
};

Input CrewBot::next(const World& world, People people) {
    const Roamer* self = roamerOf(world, seat_);
    if (!self || world.isOver())
        return held_ = {};
    if (world.tick % ticksPerThought != 0)
        return held_;

    const Archipelago& isles = *world.sea.isles;
    const std::size_t skipperSeat = skipperOf(world, seat_, people);
    const Roamer& skipper = *roamerOf(world, skipperSeat);
    const Island* here = isles.islandAt(self->position());
    const Island* theirs = isles.islandAt(skipper.position());
    if (here == theirs ? here && self->lastOn == On::land && skipper.lastOn == On::land
                       : skipper.deck != self->deck || self->deck == nobody)
        leftBehind_ = here != theirs;

    const Island* target = &isles.islands[nextLighthouse(world)];
    if (people[skipperSeat] && theirs && theirs->lighthouse &&
        !world.sea.isLit(theirs - isles.islands.data()))
        target = theirs;
    return held_ = decide({world, people, *self, leftBehind_ ? *self : skipper,
                           leftBehind_ ? seat_ : skipperSeat, here, target});
}

Input CrewBot::decide(const Outlook& outlook) {
    if (outlook.self.deck != nobody)
        return aboard(outlook);
    ticksWaiting_ = 0;
    if (!outlook.hasArrived())
        abandonsRaft_ = false;
    const bool ridesOn = !outlook.leads() && isAtHelm(outlook.world, outlook.skipperSeat);
    return outlook.hasArrived() && !ridesOn ? withUnsticking(outlook, ascend(outlook)) : embark(outlook);
}

Input CrewBot::aboard(const Outlook& outlook) {
    const World& world = outlook.world;
    const Roamer& self = outlook.self;
    const Raft& raft = *raftCalledBy(world, self.deck);
    if (isAtHelm(world, seat_))
        return atHelm(outlook);
    ticksSinceHeadway_ = 0;

    const bool unmanned = helmsmanOf(world, self.deck) == nobody;
    const bool skipperHasGone = outlook.skipper.deck == nobody && outlook.skipper.lastOn != On::water;
    const bool landing =
        outlook.hasArrived() && unmanned &&
        (outlook.leads() ? abandonsRaft_ || metresOffJetty(raft, *outlook.here) < 7 : skipperHasGone);
    // It crosses a raft that is only in its way.
    const Raft* wanted = raftCalledBy(world, outlook.skipper.deck);
    const bool changing =
        wanted && wanted != &raft && distance(wanted->place(), raft.place()) < 15 && unmanned;
    // The lines draw the raft alongside in a moment, which is better than a swim.
    const bool comingAlongside = landing && !changing && metresOffJetty(raft, *outlook.here) < 9 &&
                                 !isMoored(raft, *outlook.here) && ticksWaiting_ < longestWaitForLines;
    if (comingAlongside) {
        ticksWaiting_ += ticksPerThought;
        return inputFor(world, self, outlook.leads() ? crossDeck(raft, self, {0, -1.2}) : balance(outlook));
    }
    if (landing || changing) {
        const Vec2 goal = changing ? wanted->place() : nearestOnJetty(*outlook.here->jetty, outlook.place());
        Move move = crossDeck(raft, self, raft.body.pose.inverse().apply({goal, self.position().z}));
        move.hop = gapInPlan(hullPrism(raft), outlook.place() + move.velocity * 0.35).metres > -0.1;
        return inputFor(world, self, move);
    }
    if (!outlook.leads() || !unmanned)
        return inputFor(world, self, balance(outlook));

    ticksWaiting_ += ticksPerThought;
    for (std::size_t seat = 0; seat < maxCrew && ticksWaiting_ < longestWaitForCrew; ++seat) {
        const Roamer* hand = roamerOf(world, seat);
        if (hand && seat != seat_ && skipperOf(world, seat, outlook.people) == seat_ &&
            hand->deck != self.deck && world.sea.isles->islandAt(hand->position()) == outlook.here)
            return inputFor(world, self, crossDeck(raft, self, {0, -1.3}));
    }
    return inputFor(world, self, crossDeck(raft, self, self.clearOfCup ? Vec2(helmCup) : Vec2(0, -1)));
}

Input CrewBot::atHelm(const Outlook& outlook) {
    const Raft& raft = *raftCalledBy(outlook.world, outlook.self.deck);
    ticksWaiting_ = 0;
    ticksSinceHeadway_ += ticksPerThought;
    if (distance(lastHeadway_, outlook.self.position()) > 5) {
        lastHeadway_ = outlook.self.position();
        ticksSinceHeadway_ = 0;
    }
    abandonsRaft_ = outlook.hasArrived() && ticksSinceHeadway_ > longestWithoutHeadway / 2;
    if (!outlook.leads() || abandonsRaft_ || (outlook.hasArrived() && isAlongside(raft, *outlook.here)))
        return {.hop = true};
    return steerForJetty(outlook.world, raft, *outlook.target);
}

/// It edges towards whichever side is high.
Move CrewBot::balance(const Outlook& outlook) {
    constexpr std::array stations{-1.2, 0.2, 1.9, -0.5, 2.6};
    const Raft& raft = *raftCalledBy(outlook.world, outlook.self.deck);
    lean_ = std::clamp(
        lean_ + (raft.body.pose.rotation * Vec3(1, 0, 0)).z * 6 * ticksPerThought * tickSeconds, -1.5, 1.5);
    const double inboard = seat_ < stations.size() ? 0 : (lean_ < 0 ? 0.7 : -0.7);
    return crossDeck(raft, outlook.self, {lean_ + inboard, stations[seat_ % stations.size()]});
}

Move CrewBot::ascend(const Outlook& outlook) {
    const Island& island = *outlook.here;
    const Roamer& self = outlook.self;
    if (isOnSummit(island, self)) {
        if (outlook.people.none())
            return threadMaze(island, self, errandInMaze(outlook.world, *island.lighthouse));
        // They line the way to the gate.
        const Vec2 forecourt = island.lighthouse->route.front();
        const double aside = (1.5 + 0.35 * static_cast<double>(seat_)) * (seat_ % 2 == 0 ? 1 : -1);
        return rollTo(self, forecourt + leftOf(normalize(forecourt - island.centre())) * aside, 2);
    }
    const std::optional<std::size_t> point =
        self.lastOn == On::water && !isOverJetty(island, self) ? std::nullopt : placeOnTrail(island, self);
    if (!point)
        return makeForJetty(outlook);
    // It stays behind a person, rather than jostle one off a plank.
    const Vec3 toSkipper = outlook.skipper.position() - self.position();
    if (outlook.people[outlook.skipperSeat] && length(toSkipper) < 5 &&
        placeOnTrail(island, outlook.skipper) > point)
        return {};
    return climbTrail(outlook.world, island, self, *point);
}

Move CrewBot::makeForJetty(const Outlook& outlook) {
    const Island& island = *outlook.here;
    const Prism& jetty = island.fixtures.front().prism;
    if (gapInPlan(jetty, outlook.place()).metres < 2.5)
        return leapOnTo(jetty, outlook.self, nearestOnJetty(*island.jetty, outlook.place()));
    if (std::exchange(wayDownOf_, &island) != &island)
        wayDown_ = std::make_shared<WayDown>(island);
    return {normalize(wayDown_->ahead(outlook.place()) - outlook.place() + 1e-9) * 5.0};
}

Input CrewBot::embark(const Outlook& outlook) {
    const World& world = outlook.world;
    const Roamer& self = outlook.self;
    const Island* island = outlook.here && outlook.here->jetty ? outlook.here : nullptr;
    const Raft* raft =
        raftCalledBy(world, outlook.skipper.deck == nobody ? outlook.skipperSeat : outlook.skipper.deck);
    const bool inReach =
        raft && distance(raft->place(), outlook.place()) < 35 && length(raft->body.velocity) < 1.5;
    if (!inReach && (!island || (self.lastOn == On::water && self.havenDeck != nobody && !outlook.leads())))
        return {.order = Order::rescue};

    if (inReach &&
        (!island || distance(raft->place(), outlook.place()) < 5.5 ||
         (self.lastOn == On::water && (self.havenDeck != nobody || metresOffJetty(*raft, *island) > 5))))
        return withUnsticking(outlook, leapOnTo(hullPrism(*raft), self, raft->place()));
    if (!isOverJetty(*island, self))
        return withUnsticking(outlook, makeForJetty(outlook));
    if (outlook.leads() && berthFor(world, seat_))
        return {.order = Order::callRaft};
    const Jetty& jetty = *island->jetty;
    if (!inReach) // It waits at the side, out of the way.
        return withUnsticking(outlook,
                              rollTo(self,
                                     jetty.end - jetty.outwards() * (8.0 + static_cast<double>(seat_)) +
                                         leftOf(jetty.outwards()) * 0.8,
                                     3));
    const Vec2 abeam = nearestOnJetty(jetty, raft->place());
    return withUnsticking(outlook, distance(abeam, outlook.place()) < 2
                                       ? leapOnTo(hullPrism(*raft), self, raft->place())
                                       : rollTo(self, abeam, 4));
}

/// It hops at what blocks it, and calls for a rescue if it gets nowhere.
Input CrewBot::withUnsticking(const Outlook& outlook, Move move) {
    const Roamer& self = outlook.self;
    const bool trying = length(move.velocity) > 1;
    ticksBlocked_ = trying && length(Vec2(self.body.velocity)) < 0.4 ? ticksBlocked_ + ticksPerThought : 0;
    move.hop = move.hop || ticksBlocked_ > ticksPerSecond / 2;
    ticksSinceHeadway_ += ticksPerThought;
    if (!trying || distance(lastHeadway_, self.position()) > 3) {
        lastHeadway_ = self.position();
        ticksSinceHeadway_ = 0;
    }
    return ticksSinceHeadway_ > longestWithoutHeadway ? Input{.order = Order::rescue}
                                                      : inputFor(outlook.world, self, move);
}

} // namespace roulis
