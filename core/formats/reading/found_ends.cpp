#include "core/formats/reading/found_ends.h"

#include "core/base/text.h"
#include "core/level/model/sketched_level.h"
#include "core/maze/cell_locator.h"
#include "core/maze/disjoint_sets.h"
#include "core/maze/ends.h"
#include "core/maze/routes.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace roulis {
namespace {

/// Its lowest cell comes first.
std::vector<CellId> cellsOfLargestPart(const Maze& maze) {
    CellSet seen(maze.graph().cellCount());
    std::vector<CellId> part;
    std::vector<CellId> largest;
    for (const CellId first : maze.graph().cells()) {
        if (seen.contains(first))
            continue;
        seen.insert(first);
        part = {first};
        for (std::size_t next = 0; next < part.size(); ++next) {
            for (const Border border : maze.graph().borders(part[next])) {
                if (maze.isOpen(border.edge) && !seen.contains(border.across)) {
                    seen.insert(border.across);
                    part.push_back(border.across);
                }
            }
        }
        if (part.size() > largest.size())
            largest.swap(part);
    }
    return largest;
}

/// Two sweeps find the answer in a tree, but not always among loops. So the search goes on from every cell
/// that could still be an end of a longer route (the bounds are Takes and Kosters'), within a budget.
std::pair<CellId, CellId> farthestApart(const Maze& maze) {
    const std::uint32_t cells = maze.graph().cellCount();
    Distances atMost(cells, unreachable);
    std::pair<CellId, CellId> best;
    std::int64_t longest = -1;
    CellId from = cellsOfLargestPart(maze).front();
    for (std::uint32_t sweep = 0; sweep < std::max(4U, 30'000'000 / cells); ++sweep) {
        const Distances distances = distancesFrom(maze, from);
        const CellId far = farthestCell(distances);
        if (distances[far] > longest) {
            longest = distances[far];
            best = std::minmax(from, far);
        }
        for (const CellId cell : maze.graph().cells())
            atMost[cell] =
                distances[cell] == unreachable ? 0 : std::min(atMost[cell], distances[far] + distances[cell]);
        from = static_cast<CellId>(std::ranges::max_element(atMost) - atMost.begin());
        if (atMost[from] <= longest)
            break;
    }
    return best;
}

/// The cells behind each run of open edges.
std::vector<std::vector<CellId>> openingsOf(const CellGraph& graph, const std::vector<EdgeId>& gaps) {
    DisjointSets runs(gaps.empty() ? 0 : graph.vertexCount());
    for (const EdgeId gap : gaps)
        runs.join(index(graph.edge(gap).from), index(graph.edge(gap).to));
    std::map<std::uint32_t, std::vector<CellId>> behind;
    for (const EdgeId gap : gaps)
        behind[runs.find(index(graph.edge(gap).from))].push_back(graph.edge(gap).left);
    std::vector<std::vector<CellId>> openings;
    openings.reserve(behind.size());
    for (auto& [run, cells] : behind)
        openings.push_back(std::move(cells));
    return openings;
}

/// Fills in the ends that are missing from one or two places that may be either. Says whether it did.
bool takeEnds(const CellGraph& graph, std::vector<CellId> places, FoundEnds& ends) {
    if (places.empty() || places.size() > 2 || (ends.start && !ends.goals.empty()))
        return false;
    if (!ends.start && ends.goals.empty()) {
        const Vec2 apart = graph.anchor(places.back()) - graph.anchor(places.front());
        if (std::abs(apart.y) > 1e-6 ? apart.y > 0 : apart.x < 0)
            std::ranges::reverse(places);
        ends.start = places.front();
        if (places.back() != places.front())
            ends.goals = {places.back()};
        return true;
    }
    const CellId known = ends.start ? *ends.start : ends.goals.front();
    const CellId other = std::ranges::max(
        places, {}, [&](CellId cell) { return lengthSquared(graph.anchor(cell) - graph.anchor(known)); });
    if (other == known || std::ranges::count(ends.goals, other) > 0)
        return false;
    if (ends.start)
        ends.goals = {other};
    else
        ends.start = other;
    return true;
}

void guessMissingEnds(const Maze& maze, FoundEnds& ends) {
    if (!ends.start && ends.goals.empty()) {
        const auto [one, other] = farthestApart(maze);
        ends.start = one;
        ends.goals = {other};
    } else if (!ends.start) {
        ends.start = farthestCell(distancesFrom(maze, ends.goals));
    } else if (ends.goals.empty()) {
        ends.goals = {farthestCell(distancesFrom(maze, *ends.start))};
    }
}

std::vector<CellId> inRisingOrder(std::vector<CellId> cells) {
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    return cells;
}

/// A rule needs a connected maze, so it is given the largest part alone.
Ends endsByRule(const Maze& maze, const EndRule& rule) {
    const CellGraph& graph = maze.graph();
    const std::vector<CellId> part = inRisingOrder(cellsOfLargestPart(maze));
    if (part.size() == 1)
        return {part.front(), part.front()};
    if (part.size() == graph.cellCount())
        return rule.place(maze);
    Polygons polygons;
    constexpr VertexId unused{UINT32_MAX};
    IdVector<VertexId, VertexId> renamed(graph.vertexCount(), unused);
    for (const CellId cell : part) {
        for (const Border border : graph.borders(cell)) {
            const VertexId corner = graph.corner(cell, border);
            if (renamed[corner] == unused) {
                renamed[corner] = static_cast<VertexId>(polygons.vertices.size());
                polygons.vertices.push_back(graph.vertex(corner));
            }
            polygons.corners.push_back(renamed[corner]);
        }
        polygons.closeCell();
    }
    Maze alone(std::make_shared<CellGraph>(CellGraph::ofPieces(std::move(polygons))));
    for (const CellId cell : alone.graph().cells()) {
        const std::span<const Border> before = graph.borders(part[index(cell)]);
        for (std::size_t side = 0; side < before.size(); ++side)
            alone.setOpen(alone.graph().borders(cell)[side].edge, maze.isOpen(before[side].edge));
    }
    const Ends ends = rule.place(alone);
    return {part[index(ends.start)], part[index(ends.goal)]};
}

Result<void> moveEnds(Level& level, Vec2 start, const std::vector<Vec2>& goals) {
    if (level.drawn) {
        Sketch sketch = sketchOf(level);
        sketch.start = start;
        sketch.goals = goals;
        Result<Level> moved = withSketch(level, std::move(sketch));
        if (!moved)
            return moved.failure();
        level = std::move(*moved);
        return {};
    }
    const CellLocator locator(level.maze.sharedGraph());
    const Box& bounds = level.graph().bounds();
    std::vector<Vec2> points = goals;
    points.push_back(start);
    std::vector<CellId> cells;
    for (const Vec2 point : points) {
        cells.push_back(bounds.overlaps({point, point}) ? locator.cellAt(point) : outside);
        if (cells.back() == outside)
            return fail("reading.end-off-board"_id,
                        "({:g}, {:g}) is in no cell; the board runs from ({:g}, {:g}) to ({:g}, {:g})",
                        point.x, point.y, bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y);
    }
    level.start = cells.back();
    cells.pop_back();
    level.goals = inRisingOrder(std::move(cells));
    return {};
}

} // namespace

Imported importMaze(Maze maze, const FoundEnds& found) {
    Imported imported{Level{std::move(maze)}};
    Level& level = imported.level;
    const std::vector<std::vector<CellId>> openings = openingsOf(level.graph(), found.gaps);
    std::vector<CellId> doorways;
    doorways.reserve(openings.size());
    for (const std::vector<CellId>& cells : openings)
        doorways.push_back(cells[cells.size() / 2]);

    FoundEnds ends = found;
    takeEnds(level.graph(), inRisingOrder(found.unnamed), ends);
    if (takeEnds(level.graph(), doorways, ends))
        imported.reading.endsFrom = EndsFrom::gaps;
    if (!ends.start || ends.goals.empty())
        imported.reading.endsFrom = EndsFrom::chosen;
    guessMissingEnds(level.maze, ends);
    level.start = ends.start.value_or(CellId{});
    level.goals = inRisingOrder(std::move(ends.goals));

    const auto isWayInOrOut = [&](const std::vector<CellId>& cells) {
        return std::ranges::any_of(cells,
                                   [&](CellId cell) { return cell == level.start || level.isGoal(cell); });
    };
    if (!openings.empty() &&
        (imported.reading.endsFrom == EndsFrom::chosen || !std::ranges::all_of(openings, isWayInOrOut)))
        imported.warnings.push_back(
            say("import.gaps-closed"_id, "gaps in the border were closed: {}", found.gaps.size()));
    return imported;
}

Result<void> applyEndOptions(Imported& imported, const ReadOptions& options) {
    if (!options.start && options.goals.empty() && options.ends.empty())
        return {};
    Level& level = imported.level;
    const Maze rooms = latticeLevel(level).value_or(level).maze;
    Vec2 start = startPoint(level);
    std::vector<Vec2> goals = goalPoints(level);
    if (!options.ends.empty()) {
        const Result<const EndRule*> rule = findNamed(endRules(), options.ends, "ends");
        if (!rule)
            return rule.failure();
        const Ends ends = endsByRule(rooms, **rule);
        start = rooms.graph().anchor(ends.start);
        goals = {rooms.graph().anchor(ends.goal)};
    }
    if (const Result<void> moved =
            moveEnds(level, options.start.value_or(start), options.goals.empty() ? goals : options.goals);
        !moved)
        return moved.failure();
    // An end that was only a guess goes as far as it can from the one that the user gave.
    if (imported.reading.endsFrom == EndsFrom::chosen && options.ends.empty() && !level.drawn) {
        if (!options.start)
            level.start = farthestCell(distancesFrom(level.maze, level.goals));
        else if (options.goals.empty())
            level.goals = {farthestCell(distancesFrom(level.maze, level.start))};
    }
    const auto asksForEnds = [](const Phrase& warning) {
        return warning.wording().find("--goal") != std::string_view::npos;
    };
    const bool hasBoth = !options.ends.empty() || (options.start && !options.goals.empty());
    if (hasBoth && std::erase_if(imported.warnings, asksForEnds) > 0 && imported.warnings.empty())
        imported.reading.sure = true;
    level.edited = level.recipe.has_value();
    level.proof.clear();
    imported.reading.endsFrom = EndsFrom::options;
    return {};
}

} // namespace roulis
