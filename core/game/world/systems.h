// What the phases of step() are made of. Nothing outside the simulation needs these.
#pragma once

#include "core/game/world/afloat.h"
#include "core/physics/contacts/triangles.h"

namespace roulis {

/// One marble's components, found once and handed on. No tick adds or removes any of these.
struct MarbleInPlay {
    [[gnu::always_inline, gnu::flatten]] MarbleInPlay(World& inWorld, Entity marble)
        : world(inWorld), entity(marble), player(world.get<Player>(marble)), ball(world.get<Ball>(marble)),
          transform(world.get<Transform>(marble)), run(world.get<BoardRun>(transform.parent)) {}

    const Course& course() const { return *world.course; }
    const Level& level() const { return course().level; }
    const Parameters& parameters() const { return level().parameters; }
    Entity item(std::uint32_t number) const { return entityOfItem(world, run, number); }
    /// The level must have mechanisms.
    Works& works() const { return world.get<Works>(transform.parent); }
    /// The board must be at sea.
    Deck deck() const { return {world, run, player.turn}; }

    void tell(Event::Kind kind, Vec2 position, double speed = 0, std::uint32_t number = noItem) const {
        world.events.push_back({kind, position, speed, number, player.seat});
    }

    World& world;
    Entity entity;
    Player& player;
    Ball& ball;
    Transform& transform;
    BoardRun& run;
};

/// By seat.
using MarblesInPlay = std::span<const MarbleInPlay>;

// scenarios.cpp

void spawnItems(World& world, Entity board);
/// Those that a marble in these cells can meet, in rising order.
std::vector<std::uint32_t> itemsNear(const Course& course, std::span<const CellId> cells);
/// Like soloWorld(), with only these items, which are in rising order. It is good only for step(), which
/// throws BeyondExcerpt if the marble meets another.
World excerptWorld(SeatView seat, std::span<const std::uint32_t> items);

// encounters.cpp

/// Returns whether the marble has won.
bool winIfOnGoal(const MarbleInPlay& marble, const Ball& there);
/// Tells of it, and lights the bumper if it was one.
void noteImpact(const MarbleInPlay& marble, const Impact& impact);
/// The marble has come within the item's reach, at `there`. Returns false if it has left the floor.
bool meetItem(const MarbleInPlay& marble, const Ball& there, std::uint32_t item);
void swallowMarble(const MarbleInPlay& marble, const Ball& there, std::uint32_t hole);
void wearOffEffects(const MarbleInPlay& marble, Vec2 position);

// returns.cpp

void reachCheckpoint(const MarbleInPlay& marble, const Ball& there, std::uint32_t item);
/// Lowers a marble that is in a hole, and at last brings it back.
void sinkMarble(const MarbleInPlay& marble);
/// Sets it down at its checkpoint, unless a bumper is passing there.
void returnMarble(const MarbleInPlay& marble);

// between_sheets.cpp

/// The marble is on one of the maze's links. Returns false if it has left the floor by it.
bool meetLink(const MarbleInPlay& marble, const Ball& there, std::uint32_t link);
/// Takes it a tick farther, and at last sets it down on the other floor.
void rideLink(const MarbleInPlay& marble);
/// Lets a marble that has rolled clear of the link that it came by take it again.
void leaveLink(const MarbleInPlay& marble);
/// For a pose or a flying body that goes over a seam.
Pose carriedBy(const PlanMove& move, const Pose& pose);
/// The marble's shadow was in its cell, and the body has flown on. It follows it over any seams.
void flyOverSeams(const MarbleInPlay& marble, RigidBody& body);

// patrols.cpp

/// Sets each patrolling bumper's velocity for this tick. It moves only once the marbles have met it.
void aimBumpers(World& world);
void moveBumpers(World& world);
/// To where those two would bring it in this many ticks, with no marble in its way.
void skipPatrolAhead(Patrol& patrol, Transform& transform, const Item& item, std::int64_t ticks);
/// As it is at the start of the tick.
Cylinder cylinderOfBumper(const World& world, Entity bumper);
/// Stops it where it is after `seconds` of this tick. From the next, it goes back the way it came.
void turnPatrolBack(World& world, Entity bumper, double seconds);

// mechanisms/, which are called only on a level that has any

/// Once the marbles' motion is planned: pushes and carries them, and lists the walls that they may meet.
void startMechanisms(MarblesInPlay marbles);
/// Once the marbles have moved.
void finishMechanisms(MarblesInPlay marbles);
/// As meetItem().
bool meetMechanism(const MarbleInPlay& marble, const Ball& there, std::uint32_t item);
bool isOnPlatform(const MarbleInPlay& marble, Vec2 point);
/// Whether a gate or a flap, open or shut, is in the way of a marble that rolls along the path.
bool crossesGate(const MarbleInPlay& marble, const Segment& path);
/// What fans, magnets and cannons make of gravity.
Vec3 pullInAir(const MarbleInPlay& marble, Vec3 gravity);
void addMechanismWalls(const MarbleInPlay& marble, std::vector<Triangle>& triangles);
/// For a marble that has just returned. It mends the floor, and sets the wires as they were at the
/// checkpoint, so that a fall takes away no way to win.
void restoreMechanisms(const MarbleInPlay& marble);

// aloft.cpp

void launchMarble(const MarbleInPlay& marble, const Ball& there, Vec2 velocity, std::uint32_t item,
                  Event::Kind kind);
/// For a marble whose centre has come to an open edge.
void tipOverEdge(const MarbleInPlay& marble, const Ball& there, Vec2 outwards);
/// For a marble that has rolled through this tick. It hops if its player asks and may. If it may not, and has
/// come down where there is no way on, it is sent back.
void hopOrStay(const MarbleInPlay& marble);
/// Returns whether it has just landed on the floor.
bool flyMarble(const MarbleInPlay& marble, const RollingConstants& constants);
void driftMarble(const MarbleInPlay& marble, double mass);

// afloat.cpp

/// Puts the board on a raft that has ridden the swell for a while, so a run never starts with a jolt.
void spawnMooredRaft(World& world, Entity board);
/// Those of the boards whose runs are not over.
void floatMooredRafts(World& world);
/// Notes what the deck's slope and acceleration add to a rolling marble's, and where the marble starts the
/// tick.
void feelDeck(const MarbleInPlay& marble);
/// The deck has changed the marble's velocity at this point by this much, and takes the opposite impulse.
void recoil(const MarbleInPlay& marble, Vec3 point, Vec3 velocityChange);

// under_sail.cpp

void workSails(World& world, std::span<const Input> inputs);
void moveRaftsUnderSail(World& world);
void noteArrivals(World& world);

} // namespace roulis
