#include "core/game/world/open_sea/sea_systems.h"

#include <algorithm>

namespace roulis {

namespace {

/// Things that are farther apart than this cannot meet within a tick, at the top speed of a marble.
constexpr double touchMargin = 0.3;
/// A marble has a footing on what is this near.
constexpr double footingGap = 0.04;
constexpr double raftReach = 3.9;

constexpr double groundBounce = 0.15;
constexpr double wallBounce = 0.3;
constexpr double marbleBounce = 0.7;
constexpr double hullBounce = 0.3;
constexpr double hullFriction = 0.2;
constexpr double keelFriction = 0.35;

class TouchFinder {
public:
    explicit TouchFinder(World& world) : world_(world), isles_(*world.sea.isles) {}

    SeaTouches found;

    void betweenMarbles(int seat, Roamer& roamer) {
        forEachSeat<Roamer>(world_, [&](int other, Roamer& second) {
            const Vec3 apart = roamer.position() - second.position();
            if (other < seat && length(apart) < 2 * (roamerRadius + touchMargin)) {
                const Vec3 normal = length(apart) > 1e-9 ? normalize(apart) : Vec3(1, 0, 0);
                add({&roamer.body, &second.body, roamer.position(), normal, length(apart) - 2 * roamerRadius,
                     marbleBounce},
                    {Event::Kind::bounced, seat, other});
                noteFooting(seat, {normal, &second.body, second.deck});
                noteFooting(other, {-normal, &roamer.body, roamer.deck});
            }
        });
    }

    void marbleAndRafts(int seat, Roamer& roamer) {
        forEachSeat<Raft>(world_, [&](int owner, Raft& raft) {
            if (lengthSquared(Vec2(roamer.position()) - raft.place()) > 4 * raftReach * raftReach)
                return;
            const Pose& pose = raft.body.pose;
            const Vec3 local = pose.inverse().apply(roamer.position());
            for (const Prism& part : crewedRaftParts()) {
                const Gap gap = gapTo(part, local);
                addForMarble(seat, roamer, {gap.metres, pose.rotation * gap.normal}, &raft.body, owner);
            }
        });
    }

    void marbleAndIsland(int seat, Roamer& roamer) {
        const Vec3 centre = roamer.position();
        const Island* island = isles_.islandAt(centre);
        if (!island)
            return addForMarble(seat, roamer, {centre.z - seaBedMetres, {0, 0, 1}});
        const auto number = static_cast<std::size_t>(island - isles_.islands.data());
        const double sunk = island->lighthouse ? sunkMetres(world_, number) : 0;
        for (const Fixture& fixture : island->fixtures) {
            const Prism& prism = fixture.prism;
            const double reach = prism.halfSize.x + prism.halfSize.y + prism.roundness + prism.bevel +
                                 roamerRadius + touchMargin;
            if (lengthSquared(Vec2(centre - prism.pose.position)) < reach * reach &&
                (!fixture.sinks() || sunk < Lighthouse::rampartHeight))
                addForMarble(seat, roamer, gapTo(prism, centre + Vec3(0, 0, fixture.sinks() ? sunk : 0)));
        }
        marbleAndGround(seat, roamer, island->relief);
    }

    void raftAndRafts(int owner, Raft& raft) {
        forEachSeat<Raft>(world_, [&](int other, Raft& second) {
            if (other < owner && distance(raft.place(), second.place()) < 2 * raftReach + touchMargin)
                addForHull(owner, raft, hullPrism(second), &second.body, other);
        });
    }

    void raftAndIsland(int owner, Raft& raft) {
        const Island* island = isles_.islandAt(raft.place());
        if (!island)
            return;
        if (island->jetty)
            addForHull(owner, raft, island->fixtures.front().prism);
        // The ground is smooth over a metre or two, so these points stand for the whole bottom.
        for (int x = -1; x <= 1; ++x) {
            for (int y = -2; y <= 2; ++y) {
                const Vec3 point = raft.body.pose.apply(Vec3(x, y / 2.0, -1) * crewedHull.halfSize);
                const Ground ground = island->relief.at(point);
                const double gap = (point.z - ground.height) * ground.normal().z;
                if (gap < touchMargin)
                    add({&raft.body, nullptr, point, ground.normal(), gap, 0.1, keelFriction},
                        {Event::Kind::grounded, owner});
                if (gap < 0.01)
                    noteAground(owner, raft);
            }
        }
    }

private:
    void add(const Touch& touch, const SeaTouches::Tag& tag) {
        found.touches.push_back(touch);
        found.tags.push_back(tag);
    }

    /// For the touch that was added last.
    void noteFooting(int seat, const Footing& footing) {
        if (found.touches.back().gap < footingGap && footing.normal.z > found.footings[seat].normal.z)
            found.footings[seat] = footing;
    }

    void noteAground(int owner, const Raft& raft) {
        Rig& rig = world_.get<Rig>(world_.sea.rafts[owner]);
        if (rig.ticksAground == 0 && rig.helmsman != nobody)
            tell(world_, Event::Kind::grounded, rig.helmsman, raft.place(), length(raft.body.velocity));
        rig.ticksAground = ticksPerSecond;
    }

    /// The gap is from the marble's centre.
    void addForMarble(int seat, Roamer& roamer, const Gap& gap, RigidBody* body = nullptr,
                      int deck = nobody) {
        if (gap.metres > roamerRadius + touchMargin)
            return;
        const bool floor = gap.normal.z > 0.6;
        add({&roamer.body, body, roamer.position(), gap.normal, gap.metres - roamerRadius,
             floor ? groundBounce : wallBounce},
            {floor ? Event::Kind::landed : Event::Kind::bounced, seat});
        noteFooting(seat, {gap.normal, body, deck});
    }

    /// Ground that falls away stays below its tangent plane. Ground that curves up ahead does not, so the
    /// marble also meets the plane at the far end of its path.
    void marbleAndGround(int seat, Roamer& roamer, const Relief& relief) {
        const Vec3 centre = roamer.position();
        if (centre.z - relief.height(centre) > 4)
            return;
        const Gap here = gapTo(relief, centre);
        addForMarble(seat, roamer, here);
        const Vec3 travel = roamer.body.velocity * tickSeconds;
        const Gap ahead = gapTo(relief, centre + travel);
        if (ahead.metres < here.metres + dot(here.normal, travel) - 1e-4)
            addForMarble(seat, roamer,
                         {std::max(ahead.metres - dot(ahead.normal, travel), here.metres), ahead.normal});
    }

    /// Hulls meet as if they were upright and tall, so that no wave lifts one on to another, or on to a
    /// jetty.
    void addForHull(int owner, Raft& raft, const Prism& solid, RigidBody* body = nullptr,
                    int other = nobody) {
        const Prism hull = hullPrism(raft);
        const auto addCorners = [&](const Prism& of, const Prism& against, double side) {
            for (const Vec3 corner : of.corners())
                if (const Gap gap = gapInPlan(against, corner); gap.metres < touchMargin)
                    add({&raft.body,
                         body,
                         {Vec2(corner), raft.body.pose.position.z},
                         gap.normal * side,
                         gap.metres - 0.05,
                         hullBounce,
                         hullFriction},
                        {Event::Kind::rammed, owner, other});
        };
        addCorners(hull, solid, 1);
        addCorners(solid, hull, -1);
    }

    World& world_;
    const Archipelago& isles_;
};

void seatHelmsmen(World& world, SeaTouches& found) {
    forEachSeat<Raft>(world, [&](int owner, Raft& raft) {
        const int seat = helmsmanOf(world, owner);
        if (seat == nobody)
            return;
        Roamer& roamer = world.get<Roamer>(world.sea.marbles[seat]);
        for (const Vec3 axis : {Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, 1)}) {
            const Vec3 normal = raft.body.pose.rotation * axis;
            found.touches.push_back({.first = &roamer.body,
                                     .second = &raft.body,
                                     .point = roamer.position(),
                                     .normal = normal,
                                     .gap = dot(roamer.position() - helmSeat(raft), normal) - 1e-3 * axis.z,
                                     .binds = true});
            found.tags.push_back({Event::Kind::landed, seat});
        }
    });
}

} // namespace

SeaTouches findSeaTouches(World& world) {
    TouchFinder finder(world);
    finder.found.touches.reserve(64);
    finder.found.tags.reserve(64);
    // What cannot move comes last, and so has the last word.
    forEachSeat<Raft>(world, [&](int owner, Raft& raft) {
        finder.raftAndRafts(owner, raft);
        finder.raftAndIsland(owner, raft);
    });
    forEachSeat<Roamer>(world, [&](int seat, Roamer& roamer) { finder.betweenMarbles(seat, roamer); });
    forEachSeat<Roamer>(world, [&](int seat, Roamer& roamer) {
        finder.marbleAndRafts(seat, roamer);
        finder.marbleAndIsland(seat, roamer);
    });
    separate(finder.found.touches);
    return std::move(finder.found);
}

void moveSeaBodies(World& world, SeaTouches& found) {
    seatHelmsmen(world, found);
    std::vector<RigidBody*> bodies;
    bodies.reserve(2 * maxCrew);
    forEachSeat<Roamer>(world, [&](int /*seat*/, Roamer& roamer) { bodies.push_back(&roamer.body); });
    forEachSeat<Raft>(world, [&](int /*owner*/, Raft& raft) { bodies.push_back(&raft.body); });
    for (const Blow& blow : moveTogether(bodies, found.touches, tickSeconds)) {
        const SeaTouches::Tag& tag = found.tags[blow.touch];
        for (const int seat : {tag.seat, tag.otherSeat}) {
            if (seat == nobody || tag.kind == Event::Kind::grounded)
                continue;
            tell(world, tag.kind, seat, found.touches[blow.touch].point, blow.speed);
            if (tag.kind == Event::Kind::bounced && tag.otherSeat != nobody)
                skipOffDeck(world, seat);
        }
    }
}

} // namespace roulis
