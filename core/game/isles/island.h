// One island of the open sea, and all that is built on it. It is in the sea's frame, and in metres.
#pragma once

#include "core/level/model/level.h"
#include "core/physics/contacts/gaps.h"

namespace roulis {

/// Of a marble on the open sea. A lighthouse's maze stands at one metre to the unit, so it is the usual one.
constexpr double roamerRadius = 0.3;

/// What the way up to a lighthouse asks of a player.
enum class Climb {
    none,     ///< A low island, with no lighthouse.
    winding,  ///< Steering, on a banked path.
    stairs,   ///< A hop for each step.
    boulders, ///< Weaving, on a path that leans towards the drop.
    planks,   ///< A steady hand, over chasms.
    pillars,  ///< Leaps from one to the next.
};

/// Something solid that stands on an island.
struct Fixture {
    enum class Kind {
        jetty,
        slab,
        pillar,
        plank,
        boulder,
        tower,
        wall,    ///< Of the maze. This and the next sink into the ground once the lighthouse is lit.
        rampart, ///< Round the maze: a wall with a railing on it, which is too high to hop.
    };

    Kind kind;
    Prism prism;

    bool sinks() const { return kind == Kind::wall || kind == Kind::rampart; }
};

/// A point of the line that a careful player would take. They are about half a metre apart.
struct TrailPoint {
    Vec3 place;       ///< On the surface.
    double speed;     ///< A safe one, in metres a second.
    bool hop = false; ///< On the way up, one hops here.
};

struct Jetty {
    static constexpr double halfWidth = 1.5;
    static constexpr double top = 0.75;
    static constexpr int berthCount = 4;

    Vec2 root; ///< Where it leaves the beach.
    Vec2 end;

    Vec2 outwards() const { return normalize(end - root); }
    /// Where the middle of a raft lies alongside. The even ones are on the left, looking out.
    Vec2 berth(int number) const;
};

struct Lighthouse {
    static constexpr double wallHeight = 0.6;
    static constexpr double rampartHeight = 2.2;
    static constexpr double towerRadius = 2.2;
    static constexpr double towerHeight = 15;
    /// A marble whose centre comes this near the brazier lights it.
    static constexpr double brazierReach = 0.45;

    Level maze;
    Pose place;              ///< From the maze's frame to the sea's.
    double radius;           ///< The maze lies within this distance of the island's centre.
    Segment gate;            ///< The gap in the rampart.
    Vec3 brazier;            ///< On the floor of the maze's goal.
    Vec3 tower;              ///< The middle of its foot.
    std::vector<Vec2> route; ///< From the end of the trail, through the gate, to the brazier.

    Vec3 lamp() const { return tower + Vec3(0, 0, towerHeight + 1.2); }
    /// Whether a marble with its centre here is in the maze.
    bool holds(Vec3 point) const;
};

struct Island {
    Climb climb;
    Relief relief;
    double shoreRadius = 0; ///< No land lies farther from the centre.
    std::optional<Jetty> jetty = {};
    std::vector<TrailPoint> trail = {}; ///< From the end of the jetty inland, up to the maze if there is one.
    std::vector<Vec3> havens = {}; ///< Flags on the trail. A rescue goes back to the last that was passed.
    std::vector<Fixture> fixtures = {}; ///< The jetty is the first.
    std::optional<Lighthouse> lighthouse = {};
    std::vector<Vec3> pearls = {}; ///< Their centres.

    Vec2 centre() const { return relief.centre(); }
};

} // namespace roulis
