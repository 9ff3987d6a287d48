#include "core/level/making/link_edits.h"

#include "core/level/making/lattice_edits.h"
#include "core/maze/routes.h"
#include "core/maze/sheets.h"

#include <algorithm>

namespace roulis {
namespace {

Level withLinks(Level level, std::vector<FloorLink> links) {
    level.maze.setLinks(std::move(links));
    level.edited = true;
    return level;
}

/// Widens what `measure` reaches until no drop is in its way. It comes to a drop by the `near` end.
template <class Measure>
int liftDropsInTheWay(Maze& maze, Measure measure, CellId FloorLink::* near, CellId FloorLink::* far) {
    for (int lifted = 0;; ++lifted) {
        const Distances distances = measure();
        std::vector<FloorLink> links = maze.links();
        const auto barrier = std::ranges::find_if(links, [&](const FloorLink& link) {
            return distances[link.*near] != unreachable && distances[link.*far] == unreachable;
        });
        if (barrier == links.end())
            return lifted;
        barrier->kind = LinkKind::lift;
        maze.setLinks(std::move(links));
    }
}

} // namespace

const FloorLink* linkIn(const Maze& maze, CellId cell) {
    if (cell == outside || !maze.hasLink(cell))
        return nullptr;
    return &*std::ranges::find_if(maze.links(), [&](const FloorLink& link) { return link.joins(cell); });
}

Result<Level> addLink(const Level& level, LinkKind kind, Vec2 top, NoticeSink notices) {
    return throughLattice(level, [&](Level lattice) -> Result<Level> {
        const Maze& maze = lattice.maze;
        const std::optional<FloorLink> link = linkDownFrom(CellLocator(maze.sharedGraph()), kind, top);
        if (!link)
            return fail("link.nothing-below"_id, "there is no floor below this place");
        std::vector<FloorLink> links = maze.links();
        std::erase_if(links, [&](const FloorLink& old) { return old.upper == link->upper; });
        if (std::ranges::any_of(links, [&](const FloorLink& old) {
                return old.joins(link->upper) || old.joins(link->lower);
            }))
            return fail("link.taken"_id, "another drop or lift already ends right above or below this place");
        if (links.size() >= maxLinks)
            return fail("links.too-many"_id, "a board has at most {} drops and lifts", maxLinks);
        const auto isDoor = [&](Border border) { return maze.isOpen(border.edge); };
        if (kind == LinkKind::drop && std::ranges::count_if(maze.graph().borders(link->upper), isDoor) > 1)
            notices.add(
                say("link.in-passage"_id,
                    "this drop is not in a dead end, and the marble may not be able to roll past it"));
        links.push_back(*link);
        return withLinks(std::move(lattice), std::move(links));
    });
}

Result<Level> removeLink(const Level& level, CellId cell) {
    return throughLattice(level, [&](Level lattice) {
        std::vector<FloorLink> links = lattice.maze.links();
        std::erase_if(links, [&](const FloorLink& link) { return link.joins(cell); });
        return withLinks(std::move(lattice), std::move(links));
    });
}

Maze withLiftsOnly(Maze maze) {
    std::vector<FloorLink> links = maze.links();
    for (FloorLink& link : links)
        link.kind = LinkKind::lift;
    maze.setLinks(std::move(links));
    return maze;
}

void mendDrops(Level& level, NoticeSink notices) {
    Maze& maze = level.maze;
    if (maze.links().empty())
        return;
    int lifted = liftDropsInTheWay(
        maze, [&] { return distancesFrom(maze, level.start); }, &FloorLink::lower, &FloorLink::upper);
    lifted += liftDropsInTheWay(
        maze, [&] { return distancesTo(maze, level.goals); }, &FloorLink::upper, &FloorLink::lower);
    if (lifted > 0)
        notices.add(say("link.drops-lifted"_id,
                        "drops that became lifts, so that the marble is never stranded: {}", lifted));
}

} // namespace roulis
