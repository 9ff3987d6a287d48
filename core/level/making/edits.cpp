#include "core/level/making/edits.h"

#include "core/base/text.h"
#include "core/level/making/link_edits.h"
#include "core/level/reach/checks.h"
#include "core/maze/cut.h"
#include "core/maze/generators/braid.h"
#include "core/maze/generators/generators.h"
#include "core/maze/generators/settling.h"
#include "core/maze/routes.h"
#include "core/maze/usable_doors.h"
#include "core/maze/weave.h"

#include <algorithm>
#include <map>

namespace roulis {
namespace {

/// The search that fills a gap in a drawn path gives up after this many cells.
constexpr std::size_t mostCellsInGap = 400;

Result<EdgeId> usableDoorBetween(const CellGraph& graph, const EdgeSet& usable, CellId from, CellId to) {
    for (const Border border : graph.borders(from))
        if (border.across == to && usable.contains(border.edge))
            return border.edge;
    return fail("path.no-door"_id,
                "the path cannot go from {} to {}: no door that the marble fits joins them",
                cellPhrase(graph, from), cellPhrase(graph, to));
}

/// Puts in order the doors to try. A link's cell gets one door before any others are opened, and a second
/// only if nothing else will do, since the marble cannot roll across it.
void putLinksInDeadEnds(std::vector<EdgeId>& doors, const Maze& maze, const EdgeSet& kept) {
    const CellGraph& graph = maze.graph();
    CellSet shut(graph.cellCount());
    for (const FloorLink& link : maze.links())
        for (const CellId cell : {link.upper, link.lower})
            shut.set(cell, std::ranges::none_of(graph.borders(cell),
                                                [&](Border border) { return kept.contains(border.edge); }));
    std::array<std::vector<EdgeId>, 3> turns;
    for (const EdgeId door : doors) {
        const Edge& edge = graph.edge(door);
        const CellId end = maze.hasLink(edge.left) ? edge.left : edge.right;
        const bool isFirst = maze.hasLink(edge.left) != maze.hasLink(edge.right) && shut.contains(end);
        turns[isFirst ? 0 : maze.hasLink(end) ? 2 : 1].push_back(door);
        if (isFirst)
            shut.erase(end);
    }
    doors.clear();
    for (const std::vector<EdgeId>& turn : turns)
        doors.insert(doors.end(), turn.begin(), turn.end());
}

/// The path may begin or end in no link's cell, and must take each link that it comes to.
Result<void> checkLinksOnPath(const Maze& maze, std::span<const CellId> path) {
    for (std::size_t at = 0; at < path.size(); ++at) {
        const FloorLink* link = linkIn(maze, path[at]);
        if (link == nullptr)
            continue;
        if (at == 0 || at + 2 >= path.size() || link->beyond(path[at]) != path[at + 1])
            return fail("path.on-link"_id,
                        "the path must go through the drop or the lift in {}, and on from there",
                        cellPhrase(maze.graph(), path[at]));
        ++at;
    }
    return {};
}

} // namespace

Growth growthOf(const Level& level, std::uint64_t seed) {
    return level.recipe ? Growth{level.recipe->algorithm, seed, level.recipe->braid, level.recipe->bias}
                        : Growth{.seed = seed};
}

Level blankBoard(Level level, Blank blank) {
    for (const EdgeId edge : level.graph().edges())
        level.maze.setOpen(edge, blank == Blank::open);
    level.edited = true;
    return level;
}

// The algorithm knows nothing of the doors that stay, so its own doors are only proposals: those that would
// make a loop with the others are dropped.
Result<void> regrow(Maze& maze, const EdgeSet& free, const Growth& growth, Progress* progress) {
    const auto generator = findNamed(generators(), growth.algorithm, "algorithm");
    if (!generator)
        return generator.failure();
    const CellGraph& graph = maze.graph();
    Carver carver(graph.edgeCount(), growth.seed, progress);
    carver.bias = Bias(graph, growth.bias);
    if (!keepGoing(progress, 0) || !carveDoors(**generator, graph, free, carver))
        return cancelled();
    std::vector<EdgeId> proposed = std::exchange(carver.doors, maze.doors()).members();
    carver.random.shuffle(proposed);

    for (const EdgeId edge : free.members())
        carver.doors.erase(edge);
    DisjointSets parts = connectedParts(graph, carver.doors);
    for (const FloorLink& link : maze.links())
        parts.join(index(link.upper), index(link.lower));
    if (graph.form() == BoardForm::weave) {
        std::vector<EdgeId> crossings = crossingDoors(graph);
        std::erase_if(crossings, [&](EdgeId door) { return !free.contains(door); });
        proposed.insert(proposed.begin(), crossings.begin(), crossings.end());
    }
    if (!maze.links().empty()) {
        std::vector<EdgeId> others = free.members();
        carver.random.shuffle(others);
        proposed.insert(proposed.end(), others.begin(), others.end());
        putLinksInDeadEnds(proposed, maze, carver.doors);
    }
    for (const EdgeId edge : proposed)
        if (parts.join(index(graph.edge(edge).left), index(graph.edge(edge).right)))
            carver.open(edge);
    braidDoors(graph, doorsClearOf(maze.links(), graph, free), growth.braid, carver);
    std::vector<FloorLink> links = maze.links();
    maze = Maze(maze.sharedGraph(), std::move(carver.doors));
    maze.setLinks(std::move(links));
    return {};
}

Result<Level> regenerateSelection(Level level, const CellSet& selection, const Growth& growth,
                                  Progress* progress, NoticeSink notices) {
    const CellGraph& graph = level.graph();
    EdgeSet free = usableDoors(graph).doors;
    for (const EdgeId id : graph.edges()) {
        const Edge& edge = graph.edge(id);
        if (!edge.onOutline() && selection.contains(edge.left) && selection.contains(edge.right))
            level.maze.setOpen(id, false); // Also the tight ones, which no algorithm will open again.
        else
            free.erase(id);
    }
    if (free.count() == 0)
        return fail("edit.small-region"_id,
                    "there is nothing to regenerate: that takes at least two neighbouring cells");
    if (const auto grown = regrow(level.maze, free, growth, progress); !grown)
        return grown.failure();
    mendDrops(level, notices);
    if (const auto sealed = std::ranges::count(distancesFrom(level.maze, level.start), unreachable);
        sealed > 0)
        notices.add(say("edit.sealed-cells"_id, "the walls that were kept leave {} of the cells unreachable",
                        sealed));
    level.edited = true;
    return level;
}

Result<Level> regenerateAround(Level level, const CellSet& locked, const Growth& growth, Progress* progress,
                               NoticeSink notices) {
    const CellSet unlocked = allCells(level.graph()) ^ locked;
    return regenerateSelection(std::move(level), unlocked, growth, progress, notices);
}

void extendPath(std::vector<CellId>& path, CellId cell, const CellGraph& graph, const EdgeSet& usable) {
    if (const auto known = std::ranges::find(path, cell); known != path.end() || path.empty()) {
        path.erase(known, path.end());
        path.push_back(cell);
        return;
    }
    // Searches from the new cell, so that the way back from the path's end comes out in order.
    std::map<CellId, CellId> towardsCell{{cell, cell}};
    for (const CellId taken : std::span(path).first(path.size() - 1))
        towardsCell.emplace(taken, outside);
    std::vector<CellId> queue{cell};
    for (std::size_t next = 0; next < std::min(queue.size(), mostCellsInGap); ++next) {
        if (queue[next] == path.back()) {
            while (path.back() != cell)
                path.push_back(towardsCell.at(path.back()));
            return;
        }
        for (const Border border : graph.borders(queue[next]))
            if (usable.contains(border.edge) && towardsCell.emplace(border.across, queue[next]).second)
                queue.push_back(border.across);
    }
}

Result<Level> growAroundPath(Level level, std::span<const CellId> path, const Growth& growth,
                             Progress* progress) {
    if (path.size() < 2)
        return fail("path.too-short"_id, "a path needs at least two cells");
    const CellGraph& graph = level.graph();
    EdgeSet free = usableDoors(graph).doors;
    if (const Result<void> checked = checkLinksOnPath(level.maze, path); !checked)
        return checked.failure();
    level = blankBoard(std::move(level), Blank::walled);
    CellSet taken(graph.cellCount());
    for (std::size_t at = 1; at < path.size(); ++at) {
        taken.insert(path[at - 1]);
        if (taken.contains(path[at]))
            return fail("path.crosses"_id, "the path crosses itself at {}", cellPhrase(graph, path[at]));
        if (const FloorLink* link = linkIn(level.maze, path[at]);
            link != nullptr && link->joins(path[at - 1]))
            continue;
        const Result<EdgeId> door = usableDoorBetween(graph, free, path[at - 1], path[at]);
        if (!door)
            return door.failure();
        level.maze.setOpen(*door, true);
        free.erase(*door);
    }
    if (const auto grown =
            regrow(level.maze, free, {growth.algorithm, growth.seed, 0, growth.bias}, progress);
        !grown)
        return grown.failure();
    level.start = path.front();
    level.goals = {path.back()};
    mendDrops(level);
    return level;
}

} // namespace roulis
