// The algorithms behind the table of generators. Each leaves a spanning tree of its region open.
#pragma once

#include "core/maze/disjoint_sets.h"
#include "core/maze/generators/carver.h"

namespace roulis {

/// Up to this many cells, the two random walks go through the cells, which is how they are taught. Beyond it
/// they go along the walls. That is just as uniform, and stays quick on a board of any shape.
constexpr std::uint32_t mostCellsWalked = 1024;

enum class Track { cells, walls };

/// A random step of a walk. A bias that favours a door makes its wall less likely by as much.
inline Link stepFrom(Node node, const Network& network, Track track, Carver& carver) {
    if (!carver.bias) [[likely]]
        return carver.random.pick(network.linksOf(node));
    return *carver.pickByWeight(network.linksOf(node), [&](Link link) {
        return track == Track::cells ? carver.bias.weights[link.edge] : 1 / carver.bias.weights[link.edge];
    });
}

/// Opens each link of a uniform spanning tree if the network is one of cells, and closes it if one of walls.
void walkWilson(const Network& network, Track track, Carver& carver);
void walkAldousBroder(const Network& network, Track track, Carver& carver);

/// Wilson's walk along the walls of a whole square grid, in one byte a cell.
void carveWilsonSquares(int width, int height, Carver& carver);

void carveBacktracker(const Region& region, Carver& carver);
void carveHuntAndKill(const Region& region, Carver& carver);
void carveKruskal(const Region& region, Carver& carver);
void carvePrim(const Region& region, Carver& carver);
void carveGrowingTree(const Region& region, Carver& carver);
void carveDivision(const Region& region, Carver& carver);
void carveEller(const Region& region, Carver& carver);
void carveSidewinder(const Region& region, Carver& carver);
void carveBinaryTree(const Region& region, Carver& carver);
void carveOriginShift(const Region& region, Carver& carver);

/// Opens links in random order, each only if it joins two of the parts, until one part is left.
void joinParts(const Region& region, DisjointSets& parts, Carver& carver);

} // namespace roulis
