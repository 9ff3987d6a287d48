// Penrose's rhombs, by de Bruijn's pentagrid: five families of parallel lines, and a rhomb for each crossing.
#include "core/math/portable.h"
#include "core/maze/cut.h"
#include "core/maze/tilings/tilings.h"
#include "core/maze/vertex_welder.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace roulis {
namespace {

constexpr int families = 5;
/// The thin rhomb is then wide enough for the marble.
constexpr double sideLength = 1.5;
constexpr double meanArea = 0.8123 * sideLength * sideLength;
/// Offsets that add up to a whole number make the tiling Penrose's, and equal ones centre it on a star.
constexpr double lineOffset = 0.2;
/// A rhomb lies at about this multiple of its crossing's position.
constexpr double spread = 2.5 * sideLength;
/// Rhombs this far outside the board are made too, since they may be wanted to fill a notch.
constexpr double spareWidth = 2 * sideLength;

using Normals = std::array<Vec2, families>;

/// A narrower strip than this could fall apart.
Box cropFor(int width, int height) {
    const Vec2 half = glm::max(Vec2(width, height), 4.0) * (std::sqrt(meanArea) / 2);
    return {-half, half};
}

/// Smoothing moves the outline by less than half a cell on average.
std::int64_t mostCells(int width, int height) {
    return (std::int64_t{std::max(width, 4)} + 1) * (std::max(height, 4) + 1);
}

/// The part of the line `origin + t * along` that is in the box, as a range of t.
std::pair<double, double> clipLine(Vec2 origin, Vec2 along, const Box& box) {
    std::pair range{-infinity, infinity};
    for (const int axis : {0, 1}) {
        if (std::abs(along[axis]) < 1e-9)
            continue;
        const double a = (box.min[axis] - origin[axis]) / along[axis];
        const double b = (box.max[axis] - origin[axis]) / along[axis];
        range = {std::max(range.first, std::min(a, b)), std::min(range.second, std::max(a, b))};
    }
    return range;
}

/// Adds the rhombs where one line of the first family meets the lines of the second, inside the window.
void addRhombsAlong(const Normals& normals, int first, int second, double line, const Box& window,
                    VertexWelder& welder, Polygons& polygons) {
    const Vec2 a = normals[first];
    const Vec2 b = normals[second];
    const Vec2 along = leftOf(a) / cross(a, b);
    const Vec2 origin = -leftOf(b) / cross(a, b) * (line - lineOffset) - along * lineOffset;
    const auto [least, most] = clipLine(origin, along, window);
    for (auto other = static_cast<std::int64_t>(std::ceil(least)); static_cast<double>(other) <= most;
         ++other) {
        const Vec2 crossing = origin + along * static_cast<double>(other);
        Vec2 corner = a * line + b * static_cast<double>(other);
        for (int family = 0; family < families; ++family)
            if (family != first && family != second)
                corner += normals[family] * std::ceil(dot(crossing, normals[family]) + lineOffset);
        for (const Vec2 point : {corner, corner + a, corner + a + b, corner + b})
            polygons.corners.push_back(welder.weld(point * sideLength));
        polygons.closeCell();
    }
}

/// Whether the cell differs from its neighbours on three sides, or on the two that meet at a sharp corner.
bool sticksOut(const CellGraph& graph, const CellSet& kept, CellId cell) {
    const std::span<const Border> borders = graph.borders(cell);
    const auto differs = [&](Border border) {
        return (border.across != outside && kept.contains(border.across)) != kept.contains(cell);
    };
    const auto corner = [&](std::size_t at) { return graph.vertex(graph.corner(cell, borders[at % 4])); };
    for (std::size_t at = 0; at < 4; ++at)
        if (differs(borders[at]) && differs(borders[(at + 1) % 4]) &&
            dot(corner(at) - corner(at + 1), corner(at + 2) - corner(at + 1)) > 0.5 * sideLength * sideLength)
            return true;
    return std::ranges::count_if(borders, differs) >= 3;
}

/// Fills the outline's notches and drops its spikes, by turns.
void smoothOutline(const CellGraph& graph, CellSet& kept) {
    for (const bool filling : {true, true, false, false, true, false, false}) {
        const CellSet before = kept;
        for (const CellId cell : graph.cells())
            if (before.contains(cell) != filling && sticksOut(graph, before, cell))
                kept.set(cell, filling);
    }
}

Result<CellGraph> makePenrose(const TilingRequest& request) {
    Normals normals;
    for (int family = 0; family < families; ++family)
        normals[family] = portable::direction(pi / 2 + 2 * pi * family / families);
    const Box crop = cropFor(request.width, request.height);
    const Vec2 half = (crop.max + spareWidth) / spread;

    Polygons polygons;
    VertexWelder welder(polygons.vertices, 2 * mostCells(request.width, request.height));
    for (int first = 0; first < families; ++first) {
        const int reach = static_cast<int>(dot(glm::abs(normals[first]), half)) + 1;
        for (int line = -reach; line <= reach; ++line) {
            if (request.isCancelled())
                return cancelled();
            for (const int ahead : {1, 2})
                addRhombsAlong(normals, first, (first + ahead) % families, line, {-half, half}, welder,
                               polygons);
        }
    }

    const CellGraph graph(std::move(polygons));
    CellSet kept(graph.cellCount());
    for (const CellId cell : graph.cells())
        kept.set(cell, crop.overlaps({graph.anchor(cell), graph.anchor(cell)}));
    smoothOutline(graph, kept);
    keepLargestPiece(graph, kept);
    return cutGraph(graph, kept);
}

} // namespace

const Tiling penroseTiling{"penrose", "Penrose rhombs", makePenrose, mostCells};

} // namespace roulis
