// Makes each kind of island from a seed.
#pragma once

#include "core/game/isles/lighthouse_maze.h"

namespace roulis {

struct IslandSite {
    Vec2 centre;
    Vec2 harbour; ///< The way that the jetty points, of unit length.
    std::uint64_t seed;
};

/// A crag with a lighthouse on top. The rank is its maze's.
Island makeLighthouseIsland(const IslandSite& site, Climb climb, int rank, const MazeJudge& judge);
/// A low island with a jetty. Players start at the end of its trail.
Island makeHomeIsland(const IslandSite& site);
/// A sandbank with a pearl on it, and no jetty.
Island makeIslet(const IslandSite& site);
/// A rock that stands steeply out of deep water, to be steered round.
Island makeSkerry(const IslandSite& site);

} // namespace roulis
