#include "app/reading/lattice/laid_cells.h"

#include "core/formats/reading/maze_reading.h"
#include "core/maze/tilings/patterns.h"

#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>

#include <cmath>
#include <numbers>

namespace roulis {
namespace {

using LatticeRing = std::vector<glm::ivec2>;

constexpr double mostLaidCorners = 1.2e6;

/// The corners of a lattice of triangles fall into three classes, and no two of a class are neighbours.
int cornerClassOf(glm::ivec2 corner) {
    return ((corner.x - corner.y) % 3 + 3) % 3;
}

/// Among hexagons, no wall comes to the corners of one class. They are the middles of the cells.
std::optional<int> classOfHexagonMiddles(const LatticeView& view, std::span<const LinePoint> points,
                                         bool forced) {
    std::array<double, 3> counts{};
    for (const LinePoint& point : points) {
        const Vec2 place = view.toLattice(point.at);
        const Vec2 off = place - glm::round(place);
        if (std::max({std::abs(off.x), std::abs(off.y), std::abs(off.x + off.y)}) < 0.42)
            ++counts[cornerClassOf(glm::round(place))];
    }
    const auto* rarest = std::ranges::min_element(counts);
    if (!forced && *rarest > 0.09 * (counts[0] + counts[1] + counts[2]))
        return std::nullopt;
    return static_cast<int>(rarest - counts.data());
}

/// The true shape of the lattice, turned to within a step of how it lies in the picture.
glm::dmat2 boardFromLattice(const LatticeView& view, GridKind kind, const PixelPath& hull) {
    const Vec2 middle = view.toLattice(view.centre());
    const auto seen = [&](Vec2 step) {
        return (view.toPicture(middle + step) - view.toPicture(middle)) * Vec2(1, -1);
    };
    const Vec2 first = seen({1, 0});
    const Vec2 second = seen({0, 1});
    const bool isSquare = kind == GridKind::square;
    const double step = std::numbers::pi / (isSquare ? 2 : 6);
    const double corner = (isSquare ? 1 : 2) * (cross(first, second) > 0 ? step : -step);
    const double between = std::atan2(cross(first, second), dot(first, second));
    const double steps = (std::atan2(first.y, first.x) + (between - corner) / 2) / step;
    const auto towards = [&](double radians) {
        const Vec2 way(std::cos(radians), std::sin(radians));
        return isSquare ? glm::round(way)
                        : way * (kind == GridKind::hex ? patterns::hex() : patterns::triangle()).scale;
    };
    const auto turnedBy = [&](double whole) {
        return glm::dmat2(towards(whole * step), towards(whole * step + corner));
    };
    if (isSquare || std::abs(steps - std::round(steps)) < 0.15)
        return turnedBy(std::round(steps));
    // Between two turns, the maze stands upright in the one that gives it the smaller bounds.
    return std::ranges::min({turnedBy(std::floor(steps)), turnedBy(std::ceil(steps))}, {},
                            [&](const glm::dmat2& turn) {
                                Box bounds;
                                for (const cv::Point pixel : hull)
                                    bounds.include(turn * view.toLattice(vecOf(pixel)));
                                return bounds.size().x * bounds.size().y;
                            });
}

std::vector<LatticeRing> ringsAt(glm::ivec2 at, GridKind kind, int middles) {
    const auto corner = [&](int u, int v) { return at + glm::ivec2(u, v); };
    if (kind == GridKind::square)
        return {{at, corner(1, 0), corner(1, 1), corner(0, 1)}};
    if (kind == GridKind::triangle)
        return {{at, corner(1, 0), corner(0, 1)}, {corner(1, 0), corner(1, 1), corner(0, 1)}};
    if (cornerClassOf(at) != middles)
        return {};
    return {{corner(1, 0), corner(0, 1), corner(-1, 1), corner(-1, 0), corner(0, -1), corner(1, -1)}};
}

/// In rows from the south-west, each anticlockwise from its lowest corner.
Polygons polygonsOfRings(std::vector<LatticeRing> rings, const glm::dmat2& toBoard, glm::ivec2 least,
                         glm::ivec2 size) {
    const auto rank = [&](Vec2 place) {
        const Vec2 rounded = glm::round(toBoard * place * 64.0);
        return std::pair(rounded.y, rounded.x);
    };
    std::vector<std::pair<std::pair<double, double>, std::size_t>> order;
    for (LatticeRing& ring : rings) {
        if (determinant(toBoard) < 0)
            std::ranges::reverse(ring);
        std::ranges::rotate(ring, std::ranges::min_element(ring, {}, rank));
        Vec2 sum(0);
        for (const glm::ivec2 corner : ring)
            sum += corner;
        order.emplace_back(rank(sum), order.size());
    }
    std::ranges::sort(order);
    Polygons polygons;
    std::vector<std::optional<VertexId>> ids(static_cast<std::size_t>(size.x) * size.y);
    for (const auto& [place, number] : order) {
        for (const glm::ivec2 corner : rings[number]) {
            std::optional<VertexId>& id = ids[(corner.y - least.y) * size.x + corner.x - least.x];
            if (!id)
                id = polygons.vertices.add(toBoard * Vec2(corner));
            polygons.corners.push_back(*id);
        }
        polygons.closeCell();
    }
    return polygons;
}

} // namespace

Curve LaidCells::curveOf(const Segment& edge) const {
    if (kind != GridKind::round || std::abs(length(edge.from) - length(edge.to)) > 1e-6)
        return {edge.from, edge.to};
    return curveThrough(edge.from, normalize(edge.middle()) * length(edge.from), edge.to);
}

glm::dmat3 LaidCells::flatViewOf(const Box& bounds) const {
    const std::array corners =
        cornersOfBox({bounds.min + 0.12 * bounds.size(), bounds.max - 0.12 * bounds.size()});
    std::array<Vec2, 4> seen;
    std::ranges::transform(corners, seen.begin(), toPicture);
    return homographyBetween(corners, seen);
}

std::optional<LaidCells> layCells(const LatticeView& view, std::span<const LinePoint> points,
                                  const PixelPath& hull, std::optional<GridKind> wanted) {
    const std::optional<int> middles = view.isTriangular() && wanted != GridKind::triangle
                                           ? classOfHexagonMiddles(view, points, wanted == GridKind::hex)
                                           : std::nullopt;
    const GridKind kind = middles               ? GridKind::hex
                          : view.isTriangular() ? GridKind::triangle
                                                : GridKind::square;
    const Box range = view.boundsOf(hull).grown(3);
    if (!(range.size().x * range.size().y < mostLaidCorners))
        return std::nullopt;
    const glm::ivec2 least = glm::round(range.min);
    const glm::ivec2 most = glm::round(range.max);
    std::vector<LatticeRing> rings;
    for (int v = least.y + 1; v < most.y; ++v)
        for (int u = least.x + 1; u < most.x; ++u)
            for (LatticeRing& ring : ringsAt({u, v}, kind, middles.value_or(0)))
                rings.push_back(std::move(ring));
    const glm::dmat2 toBoard = boardFromLattice(view, kind, hull);
    return LaidCells{kind,
                     CellGraph::ofPieces(polygonsOfRings(std::move(rings), toBoard, least, most - least + 1)),
                     [view, back = inverse(toBoard)](Vec2 point) { return view.toPicture(back * point); }};
}

LaidCells laySquares(const std::array<Vec2, 4>& corners, int columns, int rows) {
    const glm::dmat3 view =
        homographyBetween({Vec2(0, rows), Vec2(columns, rows), Vec2(columns, 0), Vec2(0)}, corners);
    return {GridKind::square, CellGraph(SquareGrid{columns, rows}),
            [view](Vec2 point) { return sourcePoint(view, point); }};
}

} // namespace roulis
