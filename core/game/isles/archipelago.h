// The islands, the sea and the weather of one game on the open sea. They never change, so every copy of a
// World shares one. The frame is in metres, with z = 0 on the calm surface.
#pragma once

#include "core/game/isles/lighthouse_maze.h"
#include "core/sea/swell.h"

namespace roulis {

constexpr std::size_t maxLighthouses = 5;

struct Weather {
    double wind;  ///< In metres a second, before gusts.
    double swell; ///< The share of the archipelago's swell that runs in deep water.
    double hour;
    double clouds;
    double rain;
    double fog;
};

/// The share of the swell that reaches water of this depth.
inline double shelterAt(double depthMetres) {
    return 0.2 + 0.8 * glm::smoothstep(0.0, 7.0, depthMetres);
}

struct Archipelago {
    enum class Goal {
        lightAll,
        reachJetty, ///< A crossing: there is one lighthouse, which is lit, and players start afloat.
    };

    Archipelago(Goal aim, std::uint64_t givenSeed, Weather first, Weather last);

    Goal goal;
    std::uint64_t seed;
    Weather fair;      ///< At the start.
    Weather foul;      ///< With one lighthouse left.
    Spectrum spectrum; ///< Of the foul weather's wind.
    Swell swell;
    /// First those with lighthouses, in the order that the wind favours. Then home, the islets and the
    /// skerries.
    std::vector<Island> islands;
    std::size_t lighthouseCount = 0;
    std::vector<Vec3> pearls; ///< Those of all the islands. There are at most 62.
    Vec2 start{0};            ///< On the beach at home, or at sea for a crossing.
    Vec2 startHeading{0, 1};

    /// The one whose ground reaches this place, under water or above it. Null in deep water.
    const Island* islandAt(Vec2 place) const;
    Ground groundAt(Vec2 place) const;

    /// `storm` runs from 0, fair, to 1, foul.
    Weather weather(double storm) const;
    /// With its gusts and shifts.
    Vec2 wind(double storm, double seconds) const;
    /// The waves as they are near this place.
    Swell swellAt(Vec2 place, double storm) const;
};

/// Five dark lighthouses. A maze that the judge turns down is drawn again. See provenArchipelago().
Archipelago makeArchipelago(std::uint64_t seed, const MazeJudge& judge);

/// The way to a level at sea, in that level's wind and under its sky.
Archipelago makeCrossing(const Parameters& destination);

} // namespace roulis
