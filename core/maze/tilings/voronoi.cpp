// The Voronoi cells of a shaken hexagonal lattice, in a rectangle. Wherever a cell would not suit the marble,
// a site is shaken again, more gently each time. The lattice itself suits it, so this ends.
#include "core/math/hash.h"
#include "core/maze/convex.h"
#include "core/maze/tilings/tilings.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr Vec2 spacing{1.9, 1.65};
constexpr double farthestShake = 0.8;
/// No site more rows or columns away than this can be a neighbour.
constexpr int neighbourReach = 3;
/// Vertices are rounded to thousandths, which keeps files short. No side is so short that this bends a cell.
constexpr double snapsPerUnit = 1000;
constexpr double shortestSide = 0.1;
/// A side this long must let the marble through, with a little to spare for the rounding.
constexpr double doorLength = 0.95;
constexpr double testedRadius = passageRadius + 0.01;

constexpr std::uint32_t frame = UINT32_MAX;

struct Cell {
    std::vector<Vec2> corners;
    std::vector<std::uint32_t> across; ///< For the side that starts at each corner: a site, or `frame`.
};

class Sites {
public:
    explicit Sites(const TilingRequest& request)
        : size_(request.width, request.height), seed_(request.seed),
          points_(static_cast<std::size_t>(size_.x) * size_.y), shakes_(points_.size()) {
        for (std::uint32_t site = 0; site < count(); ++site)
            shake(site);
    }

    std::uint32_t count() const { return static_cast<std::uint32_t>(points_.size()); }
    std::uint32_t shakesOf(std::uint32_t site) const { return shakes_[site]; }

    /// Depends on the site's place and not on its number, so a resized board keeps most of its cells.
    void shake(std::uint32_t site) {
        Random random(Hash().add(seed_, site % size_.x, site / size_.x, shakes_[site]).value());
        Vec2 offset{1, 1};
        while (lengthSquared(offset) > 1) {
            offset.x = random.between(-1, 1);
            offset.y = random.between(-1, 1);
        }
        const std::uint32_t row = site / size_.x;
        const Vec2 home = Vec2(site % size_.x + (row % 2 == 0 ? 0.3 : 0.7), row + 0.5) * spacing;
        points_[site] = home + offset * (farthestShake / (1 + 0.1 * shakes_[site]++));
    }

    /// The result lasts until the next call.
    const Cell& cellOf(std::uint32_t site) {
        const Vec2 far = Vec2(size_) * spacing;
        cell_.corners = {{0, 0}, {far.x, 0}, far, {0, far.y}};
        cell_.across.assign(4, frame);
        const glm::ivec2 at(site % size_.x, site / size_.x);
        for (int ring = 1; ring <= neighbourReach; ++ring)
            clipToRing(site, at, ring);
        return cell_;
    }

private:
    /// Clips the cell by the sites that are exactly `ring` rows or columns away.
    void clipToRing(std::uint32_t site, glm::ivec2 at, int ring) {
        double reachSquared = 0;
        for (const Vec2 corner : cell_.corners)
            reachSquared = std::max(reachSquared, 4 * lengthSquared(corner - points_[site]));
        for (int y = std::max(at.y - ring, 0); y <= std::min(at.y + ring, size_.y - 1); ++y) {
            const int stride = std::abs(y - at.y) == ring ? 1 : 2 * ring;
            for (int x = at.x - ring; x <= std::min(at.x + ring, size_.x - 1); x += stride)
                if (const auto other = static_cast<std::uint32_t>(y * size_.x + x);
                    x >= 0 && lengthSquared(points_[other] - points_[site]) < reachSquared)
                    clip(site, other);
        }
    }

    /// Keeps the part of the cell that is nearer to `site` than to `other`.
    void clip(std::uint32_t site, std::uint32_t other) {
        const Vec2 middle = (points_[site] + points_[other]) / 2.0;
        const Vec2 normal = points_[other] - points_[site];
        const auto beyond = [&](Vec2 point) { return dot(point - middle, normal); };
        if (std::ranges::none_of(cell_.corners, [&](Vec2 corner) { return beyond(corner) > 0; }))
            return;
        spare_.corners.clear();
        spare_.across.clear();
        for (std::size_t at = 0; at < cell_.corners.size(); ++at) {
            const Segment side = sideOf(cell_.corners, at);
            const double from = beyond(side.from);
            const double to = beyond(side.to);
            if (from <= 0) {
                spare_.corners.push_back(side.from);
                spare_.across.push_back(cell_.across[at]);
            }
            if ((from <= 0) != (to <= 0)) {
                spare_.corners.push_back(side.from + (side.to - side.from) * (from / (from - to)));
                spare_.across.push_back(from <= 0 ? other : cell_.across[at]);
            }
        }
        std::swap(cell_, spare_);
    }

    glm::ivec2 size_;
    std::uint64_t seed_;
    std::vector<Vec2> points_;
    std::vector<std::uint32_t> shakes_;
    Cell cell_;
    Cell spare_;
};

/// If every cell but the first has a door to an earlier one, the doors connect them all.
bool suitsMarble(const Cell& cell, std::uint32_t site) {
    if (cell.corners.size() < 3)
        return false;
    const Vec2 anchor = centroid(cell.corners);
    bool leadsBack = site == 0;
    for (std::size_t at = 0; at < cell.corners.size(); ++at) {
        const double length = sideOf(cell.corners, at).length();
        const bool isDoor = length >= doorLength && cell.across[at] != frame;
        if (length < shortestSide || (isDoor && !discReachesSide(cell.corners, anchor, at, testedRadius)))
            return false;
        leadsBack = leadsBack || (isDoor && cell.across[at] < site);
    }
    return leadsBack && depthInside(cell.corners, anchor) >= testedRadius;
}

/// Shakes sites until this cell, and every earlier one that this disturbs, suits the marble.
void settle(Sites& sites, std::uint32_t newest) {
    for (std::vector<std::uint32_t> doubtful{newest}; !doubtful.empty();) {
        const std::uint32_t site = doubtful.back();
        const Cell& cell = sites.cellOf(site);
        if (suitsMarble(cell, site)) {
            doubtful.pop_back();
            continue;
        }
        // The fault may lie with any neighbour, so they take turns, the latest first: it disturbs least.
        std::uint32_t moved = site;
        for (const std::uint32_t other : cell.across)
            if (other != frame &&
                std::pair(sites.shakesOf(other), moved) < std::pair(sites.shakesOf(moved), other))
                moved = other;
        const auto doubt = [&](std::uint32_t other) {
            if (other <= newest && std::ranges::count(doubtful, other) == 0)
                doubtful.push_back(other);
        };
        std::ranges::for_each(sites.cellOf(moved).across, doubt);
        sites.shake(moved);
        std::ranges::for_each(sites.cellOf(moved).across, doubt);
        doubt(moved);
    }
}

/// Of the cells that share a corner, the first makes the vertex and the others look it up.
VertexId vertexFor(const Cell& cell, std::uint32_t site, std::size_t at, Polygons& polygons) {
    const Vec2 point = cell.corners[at];
    const std::uint32_t first =
        std::min(cell.across[at], cell.across[(at == 0 ? cell.across.size() : at) - 1]);
    if (first > site)
        return polygons.vertices.add(glm::floor(point * snapsPerUnit + 0.5) / snapsPerUnit);
    return std::ranges::min(polygons.ring(CellId{first}), {},
                            [&](VertexId id) { return lengthSquared(polygons.vertices[id] - point); });
}

Result<CellGraph> makeVoronoi(const TilingRequest& request) {
    Sites sites(request);
    for (std::uint32_t site = 0; site < sites.count() && !request.isCancelled(); ++site)
        settle(sites, site);
    Polygons polygons;
    for (std::uint32_t site = 0; site < sites.count(); ++site) {
        if (request.isCancelled())
            return cancelled();
        const Cell& cell = sites.cellOf(site);
        for (std::size_t at = 0; at < cell.corners.size(); ++at)
            polygons.corners.push_back(vertexFor(cell, site, at, polygons));
        polygons.closeCell();
    }
    return CellGraph(std::move(polygons));
}

std::int64_t countVoronoiCells(int width, int height) {
    return std::int64_t{width} * height;
}

} // namespace

const Tiling voronoiTiling{.name = "voronoi",
                           .label = "Voronoi cells",
                           .make = makeVoronoi,
                           .mostCells = countVoronoiCells,
                           .usesSeed = true};

} // namespace roulis
