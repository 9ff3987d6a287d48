#include "core/maze/sheet_boards.h"

#include "core/maze/cell_locator.h"
#include "core/maze/convex.h"
#include "core/maze/cut.h"
#include "core/maze/sheets.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace roulis {
namespace {

/// Between floors in the plan. It has room for both frames.
constexpr double floorGap = 4;
constexpr double leastCircumference = 2.99;

void addCopy(Polygons& all, const Polygons& one, Vec2 origin) {
    const auto firstVertex = static_cast<std::uint32_t>(all.vertices.size());
    for (const Vec2 vertex : one.vertices)
        all.vertices.add(vertex + origin);
    for (const CellId cell : IdRange<CellId>{one.cellCount()}) {
        for (const VertexId corner : one.ring(cell))
            all.corners.push_back(VertexId{firstVertex + index(corner)});
        all.closeCell();
    }
}

struct OuterSide {
    std::uint32_t slot;
    Segment line;
};

std::vector<OuterSide> outerSidesOf(const CellGraph& graph) {
    std::vector<OuterSide> sides;
    std::uint32_t slot = 0;
    for (const CellId cell : graph.cells()) {
        for (const Border border : graph.borders(cell)) {
            if (border.across == outside)
                sides.push_back({slot, graph.segment(border.edge)});
            ++slot;
        }
    }
    return sides;
}

Result<void> checkCopies(const CellGraph& base, int copies) {
    if (std::int64_t{base.cellCount()} * copies > maxCells)
        return fail("tiling.cell-count"_id, "a board has from 1 to {} cells, not {}", maxCells,
                    std::int64_t{base.cellCount()} * copies);
    return {};
}

/// Whether each of the cells has a copy this far to the east.
bool repeatsAt(const CellLocator& locator, std::span<const CellId> cells, double period) {
    const CellGraph& graph = locator.graph();
    return std::ranges::all_of(cells, [&](CellId cell) {
        const Vec2 moved = graph.anchor(cell) + Vec2(period, 0);
        const CellId copy = locator.cellAt(moved);
        return copy != outside && distance(graph.anchor(copy), moved) < 1e-6 &&
               distance(cellBounds(graph, copy).min, cellBounds(graph, cell).min + Vec2(period, 0)) < 1e-6;
    });
}

} // namespace

Polygons polygonsOf(const CellGraph& graph) {
    Polygons polygons;
    for (const VertexId vertex : graph.vertices())
        polygons.vertices.add(graph.vertex(vertex));
    for (const CellId cell : graph.cells()) {
        for (const Border border : graph.borders(cell))
            polygons.corners.push_back(graph.corner(cell, border));
        polygons.closeCell();
    }
    return polygons;
}

Result<CellGraph> stackFloors(const std::shared_ptr<const CellGraph>& base, int floors) {
    if (const Result<void> few = checkCopies(*base, floors); !few)
        return few.failure();
    const double pitch = std::ceil(base->bounds().size().x) + floorGap;
    const Polygons one = polygonsOf(*base);
    Polygons all;
    for (int floor = 0; floor < floors; ++floor)
        addCopy(all, one, {floor * pitch, 0});
    return CellGraph::ofSheets(std::move(all), {}, {BoardForm::floors, base, floors, pitch});
}

Result<CellGraph> foldCube(const std::shared_ptr<const CellGraph>& face) {
    const std::optional<SquareGrid>& grid = face->grid();
    if (!grid || grid->width != grid->height || !grid->present.empty())
        return fail("sheets.cube-face"_id,
                    "the face of a cube is a whole grid of squares, as wide as it is high");
    if (const Result<void> few = checkCopies(*face, cubeFaces); !few)
        return few.failure();
    const auto side = static_cast<double>(grid->width);
    const Polygons one = polygonsOf(*face);
    const std::vector<OuterSide> rim = outerSidesOf(*face);
    Polygons all;
    GluedSides glued;
    std::map<std::array<long, 3>, std::uint32_t>
        waiting; // By the middle of the side in space, in half units.
    for (int number = 0; number < cubeFaces; ++number) {
        const auto firstSlot = static_cast<std::uint32_t>(all.corners.size());
        addCopy(all, one, facePlaceInNet(number) * side);
        for (const auto& [slot, line] : rim) {
            const Vec3 middle = facePose(number, side).apply({line.middle(), 0}) * 2.0;
            const std::array key{std::lround(middle.x), std::lround(middle.y), std::lround(middle.z)};
            if (const auto [met, isFirst] = waiting.emplace(key, firstSlot + slot); !isFirst)
                glued.emplace_back(met->second, firstSlot + slot);
        }
    }
    return CellGraph::ofSheets(std::move(all), glued, {BoardForm::cube, face, 1, side});
}

Result<CellGraph> rollCylinder(const std::shared_ptr<const CellGraph>& strip, double circumference) {
    if (circumference < leastCircumference)
        return fail("sheets.thin-cylinder"_id, "a cylinder is at least 3 squares round");
    std::vector<OuterSide> rim = outerSidesOf(*strip);
    const auto height = [](const OuterSide& side) { return side.line.middle().y; };
    std::ranges::stable_sort(rim, {}, height);
    GluedSides glued;
    const Vec2 round{circumference, 0};
    const double westEnd = strip->bounds().max.x - circumference + 1e-6;
    for (const OuterSide& west : rim) {
        if (west.line.middle().x > westEnd)
            continue;
        for (auto east = std::ranges::lower_bound(rim, height(west) - 1e-6, {}, height);
             east != rim.end() && height(*east) < height(west) + 1e-6; ++east)
            if (distance(west.line.from + round, east->line.to) < 1e-6 &&
                distance(west.line.to + round, east->line.from) < 1e-6)
                glued.emplace_back(west.slot, east->slot);
    }
    if (glued.empty() || strip->hasRooms() || strip->bounds().size().x >= 2 * circumference)
        return fail("sheets.open-cylinder"_id, "the two ends of the cylinder's strip do not fit each other");
    return CellGraph::ofSheets(polygonsOf(*strip), glued, {BoardForm::cylinder, strip, 1, circumference});
}

std::optional<DrumStrip> cutDrumStrip(const std::shared_ptr<const CellGraph>& tiling, int cellsRound) {
    constexpr double longestPeriod = 12;
    const CellLocator locator(tiling);
    const Box& bounds = tiling->bounds();
    const double west = bounds.min.x + bounds.size().x / 4;
    const auto cellsFromWest = [&](double width) {
        std::vector<CellId> cells = locator.cellsNear({{west, bounds.min.y}, {west + width, bounds.max.y}});
        std::erase_if(cells, [&](CellId cell) {
            const double along = tiling->anchor(cell).x - west - 1e-4; // No anchor is just on the line.
            return along < 0 || along >= width;
        });
        return cells;
    };
    const std::vector<CellId> sample = cellsFromWest(longestPeriod);
    double period = infinity;
    double area = 0;
    for (const CellId cell : sample) {
        area += signedArea(tiling->polygon(cell));
        if (const Vec2 apart = tiling->anchor(cell) - tiling->anchor(sample.front());
            std::abs(apart.y) < 1e-6 && std::abs(apart.x) > 1e-6 && std::abs(apart.x) < period &&
            repeatsAt(locator, sample, std::abs(apart.x)))
            period = std::abs(apart.x);
    }
    if (period == infinity)
        return std::nullopt;
    const double wanted = cellsRound * std::sqrt(area / static_cast<double>(sample.size()));
    const double circumference =
        period * std::max({std::round(wanted / period), std::ceil(leastCircumference / period), 2.0});
    CellSet kept(tiling->cellCount());
    for (const CellId cell : cellsFromWest(circumference))
        kept.insert(cell);
    return DrumStrip{std::make_shared<CellGraph>(cutGraph(*tiling, kept)), circumference};
}

} // namespace roulis
