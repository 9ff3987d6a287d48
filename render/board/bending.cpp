#include "render/board/bending.h"

#include "core/maze/sheets.h"
#include "render/board/relief_map.h"
#include "render/folding.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace roulis {
namespace {

constexpr int archAttribute = 4;
constexpr double archSlice = 0.125;
constexpr double onTheCut = 1e-4;
constexpr int mostSlices = 4096;

using BentVertex = std::array<glm::vec4, archAttribute + 1>;

/// A convex part of a triangle.
struct Shard {
    MeshLayout layout;
    std::vector<BentVertex> corners = {};

    Vec2 placeOf(const BentVertex& vertex) const {
        const glm::vec4 first = vertex[0];
        return layout == MeshLayout::points
                   ? Vec2(first)
                   : glm::mix(Vec2(first), Vec2(first.z, first.w), static_cast<double>(vertex[1].x));
    }

    Box bounds() const {
        Box box;
        for (const BentVertex& corner : corners)
            box.include(placeOf(corner));
        return box;
    }

    /// Takes away what is beyond the line where dot(place, outwards) is `limit`, and returns it.
    Shard cutOff(Vec2 outwards, double limit) {
        const auto excess = [&](const BentVertex& corner) {
            const double value = dot(placeOf(corner), outwards) - limit;
            return std::abs(value) < onTheCut ? 0 : value;
        };
        if (std::ranges::none_of(corners, [&](const BentVertex& corner) { return excess(corner) > 0; }))
            return {layout};
        const std::vector<BentVertex> all = std::exchange(corners, {});
        Shard beyond{layout};
        for (std::size_t at = 0; at < all.size(); ++at) {
            const BentVertex& next = all[(at + 1) % all.size()];
            const double here = excess(all[at]);
            if (here <= 0)
                corners.push_back(all[at]);
            if (here >= 0)
                beyond.corners.push_back(all[at]);
            if (const double there = excess(next); here * there < 0) {
                BentVertex between = all[at];
                for (std::size_t part = 0; part < between.size(); ++part)
                    between[part] += (next[part] - between[part]) * static_cast<float>(here / (here - there));
                corners.push_back(between);
                beyond.corners.push_back(between);
            }
        }
        if (corners.size() < 3)
            corners.clear();
        return beyond;
    }

    void addTo(Triangles& triangles) const {
        for (const BentVertex& corner : corners)
            triangles.values.insert(triangles.values.end(), corner.begin(),
                                    corner.begin() + triangles.attributes);
        triangles.closeFan(corners.size());
    }
};

template <class Visit>
void forEachShard(const Triangles& triangles, MeshLayout layout, Visit visit) {
    for (std::size_t first = 0; first < triangles.indices.size(); first += 3) {
        Shard shard{layout, std::vector<BentVertex>(3)};
        for (std::size_t corner = 0; corner < 3; ++corner)
            std::copy_n(
                &triangles.values[std::size_t{triangles.indices[first + corner]} * triangles.attributes],
                triangles.attributes, shard.corners[corner].begin());
        visit(std::move(shard));
    }
}

/// Every mesh is cut on the same lines, so that neighbours leave no cracks.
template <class Visit>
void forEachSlice(Shard shard, Vec2 origin, Vec2 axis, double width, Visit visit) {
    double least = infinity;
    for (const BentVertex& corner : shard.corners)
        least = std::min(least, dot(shard.placeOf(corner) - origin, axis));
    for (int cut = 1; !shard.corners.empty() && cut < mostSlices; ++cut) {
        Shard rest = shard.cutOff(axis, dot(origin, axis) + (std::floor(least / width) + cut) * width);
        if (!shard.corners.empty())
            visit(shard);
        shard = std::move(rest);
    }
}

void addArchedShard(Triangles& into, Shard shard, const WeaveBridge& bridge) {
    forEachSlice(std::move(shard), bridge.centre, bridge.axis, archSlice, [&](Shard& slice) {
        const glm::vec4 arch = archOf(bridge, slice.bounds().centre());
        for (BentVertex& corner : slice.corners)
            corner[archAttribute] = arch;
        slice.addTo(into);
    });
}

/// Whether it is of a stroke that has an end at or beyond a rail of the deck.
bool entersTunnel(const Shard& shard, const WeaveBridge& bridge, Vec2 cornerOfDeck) {
    const auto aside = [&](Vec2 point) { return std::abs(cross(bridge.axis, point - bridge.centre)); };
    const glm::vec4 ends = shard.corners.front()[0];
    return shard.layout == MeshLayout::strokes &&
           std::max(aside(Vec2(ends)), aside({ends.z, ends.w})) > aside(cornerOfDeck) - 1e-3;
}

void addDraped(Triangles& into, Shard whole, const CellLocator& board) {
    const std::vector<CellId> near = board.cellsNear(whole.bounds());
    std::vector<Shard> onGround{std::move(whole)};
    for (const CellId cell : near) {
        const WeaveBridge* bridge = bridgeCarrying(board.graph(), cell);
        if (bridge == nullptr || onGround.empty())
            continue;
        const std::vector<Vec2> outline = board.graph().polygon(cell);
        if (cell == bridge->deck && entersTunnel(onGround.front(), *bridge, outline.front()))
            continue;
        const Box bounds = cellBounds(board.graph(), cell);
        for (Shard& shard : std::exchange(onGround, {})) {
            if (!shard.bounds().overlaps(bounds)) {
                onGround.push_back(std::move(shard));
                continue;
            }
            for (std::size_t at = 0; at < outline.size(); ++at) {
                const Vec2 outwards = -leftOf(normalize(outline[(at + 1) % outline.size()] - outline[at]));
                if (Shard beyond = shard.cutOff(outwards, dot(outline[at], outwards));
                    !beyond.corners.empty())
                    onGround.push_back(std::move(beyond));
            }
            addArchedShard(into, std::move(shard), *bridge);
        }
    }
    for (const Shard& shard : onGround)
        shard.addTo(into);
}

/// It is halved along the lines of one grid, until each part is on level floor or within one square.
void addOverRelief(Triangles& into, Shard shard, const ReliefMap& map, double overlap) {
    constexpr double sliver = 2e-3;
    constexpr double widestFromCentreLine = 0.45;
    if (shard.corners.empty())
        return;
    const Box bounds = shard.bounds();
    const Vec2 first = glm::ceil((bounds.min + sliver) / map.sliceWidth());
    const Vec2 last = glm::floor((bounds.max - sliver) / map.sliceWidth());
    const int axis = last.x - first.x >= last.y - first.y ? 0 : 1;
    if (last[axis] < first[axis] || !map.relief().touches(bounds.grown(widestFromCentreLine)))
        return shard.addTo(into);
    const Vec2 outwards = axis == 0 ? Vec2(1, 0) : Vec2(0, 1);
    const double line = std::floor((first[axis] + last[axis]) / 2) * map.sliceWidth();
    Shard beyond = shard;
    shard.cutOff(outwards, line + overlap);
    beyond.cutOff(-outwards, overlap - line);
    addOverRelief(into, std::move(shard), map, overlap);
    addOverRelief(into, std::move(beyond), map, overlap);
}

} // namespace

Triangles overRelief(const ReliefMap* relief, Triangles triangles, MeshLayout layout, bool overlaps) {
    if (relief == nullptr)
        return triangles;
    Triangles sliced{triangles.attributes};
    forEachShard(triangles, layout,
                 [&](Shard shard) { addOverRelief(sliced, std::move(shard), *relief, overlaps ? 6e-4 : 0); });
    return sliced;
}

const WeaveBridge* bridgeCarrying(const CellGraph& graph, CellId cell) {
    return isUnderBridge(graph, cell) ? nullptr : bridgeAt(graph, cell);
}

glm::vec4 archOf(const WeaveBridge& bridge, Vec2 point) {
    return {bridge.axis / bridge.reach[dot(point - bridge.centre, bridge.axis) >= 0 ? 0 : 1], bridge.centre};
}

Geometry rolled(const CellGraph& graph, const Triangles& triangles, MeshLayout layout) {
    if (graph.form() != BoardForm::cylinder)
        return Geometry(triangles);
    // A whole number of slices to a square leaves no slivers.
    const double width = 1 / std::ceil(1 / std::sqrt(4 * bendingError * drumRadius(graph)));
    Triangles sliced{triangles.attributes};
    forEachShard(triangles, layout, [&](Shard shard) {
        forEachSlice(std::move(shard), Vec2(0), {1, 0}, width,
                     [&](const Shard& slice) { slice.addTo(sliced); });
    });
    return Geometry(sliced);
}

void addArched(Triangles& into, const Triangles& triangles, MeshLayout layout, const WeaveBridge& bridge) {
    into.attributes = archAttribute + 1;
    forEachShard(triangles, layout, [&](Shard shard) { addArchedShard(into, std::move(shard), bridge); });
}

Geometry laidOn(const CellLocator* board, const Triangles& triangles, MeshLayout layout,
                const Triangles& grounded) {
    if (board == nullptr)
        return Geometry(triangles);
    if (board->graph().form() != BoardForm::weave)
        return rolled(board->graph(), triangles, layout);
    Triangles draped{archAttribute + 1};
    forEachShard(grounded, layout, [&](const Shard& shard) { shard.addTo(draped); });
    forEachShard(triangles, layout, [&](Shard shard) { addDraped(draped, std::move(shard), *board); });
    return Geometry(draped);
}

} // namespace roulis
