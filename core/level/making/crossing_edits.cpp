#include "core/level/making/crossing_edits.h"

#include "core/level/model/walls.h"
#include "core/level/reach/item_map.h"
#include "core/maze/sheets.h"
#include "core/maze/usable_doors.h"
#include "core/maze/weave.h"

#include <algorithm>

namespace roulis {
namespace {

/// For the recipe of a flat maze that gets its first bridge, so that another seed is a weave too.
constexpr double handWovenShare = 0.25;

/// The same doors under other bridges. A cell of the ground has its borders in the same order under any.
Maze rewoven(const Maze& old, const std::shared_ptr<const CellGraph>& graph) {
    Maze maze(graph);
    for (const CellId cell : groundOf(old)->cells())
        for (std::size_t side = 0; side < graph->borders(cell).size(); ++side)
            if (old.isOpen(old.graph().borders(cell)[side].edge))
                maze.setOpen(graph->borders(cell)[side].edge, true);
    return maze;
}

/// The cell of the ground that a deck lies over, or else the cell itself.
CellId groundCellOf(const CellGraph& graph, CellId cell) {
    return isDeck(graph, cell) ? bridgeAt(graph, cell)->under : cell;
}

CellId cellRewoven(const CellGraph& old, const CellGraph& fresh, CellId cell) {
    const CellId ground = groundCellOf(old, cell);
    return ground != cell && isUnderBridge(fresh, ground) ? bridgeAt(fresh, ground)->deck : ground;
}

std::vector<EdgeId> nearestFirst(const CellGraph& graph, std::vector<EdgeId> edges, Vec2 place) {
    std::ranges::stable_sort(
        edges, {}, [&](EdgeId edge) { return lengthSquared(graph.segment(edge).middle() - place); });
    return edges;
}

bool joinAcross(DisjointSets& parts, const CellGraph& graph, EdgeId edge) {
    return parts.join(index(graph.edge(edge).left), index(graph.edge(edge).right));
}

bool hasAnyLoop(const Maze& maze) {
    DisjointSets parts(maze.graph().cellCount());
    return !std::ranges::all_of(maze.doors().members(),
                                [&](EdgeId door) { return joinAcross(parts, maze.graph(), door); });
}

/// Closes the door of each loop that is nearest to the place, and is not part of a crossing. Returns whether
/// every loop had one.
bool breakLoopsNear(Maze& maze, Vec2 place) {
    const CellGraph& graph = maze.graph();
    EdgeSet crossing(graph.edgeCount());
    for (const EdgeId door : crossingDoors(graph))
        crossing.insert(door);
    std::vector<EdgeId> doors = nearestFirst(graph, maze.doors().members(), place);
    std::ranges::reverse(doors);
    std::ranges::stable_partition(doors, [&](EdgeId door) { return crossing.contains(door); });
    DisjointSets parts(graph.cellCount());
    bool spared = true;
    for (const EdgeId door : doors) {
        if (!joinAcross(parts, graph, door)) {
            maze.setOpen(door, false);
            spared = spared && !crossing.contains(door);
        }
    }
    return spared;
}

/// Opens the walls nearest to the place that join what the old maze joined.
void rejoinNear(Maze& maze, const Maze& old, Vec2 place) {
    const CellGraph& graph = maze.graph();
    DisjointSets parts = connectedParts(graph, maze.doors());
    DisjointSets oldParts = connectedParts(old.graph(), old.doors());
    const auto oldPartOf = [&](CellId cell) {
        return oldParts.find(index(cellRewoven(graph, old.graph(), cell)));
    };
    std::vector<EdgeId> walls = usableDoors(graph).doors.members();
    std::erase_if(walls, [&](EdgeId id) {
        const Edge& edge = graph.edge(id);
        return parts.together(index(edge.left), index(edge.right)) ||
               oldPartOf(edge.left) != oldPartOf(edge.right);
    });
    for (const EdgeId wall : nearestFirst(graph, std::move(walls), place))
        if (joinAcross(parts, graph, wall))
            maze.setOpen(wall, true);
}

Level withRewovenMaze(const Level& old, Maze maze) {
    Level level = old;
    groundLooseItems(level); // Or a new bridge would lift them.
    level.maze = std::move(maze);
    groundLooseItems(level);
    level.start = cellRewoven(old.graph(), level.graph(), old.start);
    for (CellId& goal : level.goals)
        goal = cellRewoven(old.graph(), level.graph(), goal);
    std::ranges::sort(level.goals);
    level.goals.erase(std::unique(level.goals.begin(), level.goals.end()), level.goals.end());
    level.openEdges = liveOpenEdges(level);
    level.edited = true;
    if (level.recipe && !level.recipe->picture && level.graph().isFlat() != old.graph().isFlat())
        level.recipe->weave = level.graph().isFlat() ? 0 : handWovenShare;
    return level;
}

} // namespace

const std::shared_ptr<const CellGraph>& groundOf(const Maze& maze) {
    return maze.graph().form() == BoardForm::weave ? maze.graph().sheets().base : maze.sharedGraph();
}

CrossingPlaces::CrossingPlaces(const Maze& maze)
    : ground_(groundOf(maze)), usable_(usableDoors(*ground_).doors), sites_(*ground_) {
    for (const WeaveBridge& bridge : maze.graph().sheets().bridges)
        sites_.add(bridge);
}

std::vector<WeaveBridge> CrossingPlaces::over(CellId cell) const {
    std::vector<WeaveBridge> bridges;
    if (index(cell) >= ground_->cellCount())
        return bridges;
    for (std::uint32_t side = 0; side < ground_->borders(cell).size() / 2; ++side)
        if (const auto bridge = bridgeOver(*ground_, cell, side); bridge && sites_.fits(*bridge, usable_))
            bridges.push_back(*bridge);
    return bridges;
}

Result<Level> addCrossing(const Level& level, CellId under, std::uint32_t side) {
    if (level.drawn || !groundOf(level.maze)->isFlat())
        return fail("crossing.board"_id,
                    "a crossing needs a flat board with straight cells and no free walls");
    const std::vector<WeaveBridge> fitting = CrossingPlaces(level.maze).over(under);
    const auto wanted = std::ranges::find(fitting, side, &WeaveBridge::side);
    if (wanted == fitting.end())
        return fail(
            "crossing.no-room"_id,
            "no crossing fits here: it needs five squares or hexagons in a line, clear of other bridges");
    std::vector<WeaveBridge> bridges = level.graph().sheets().bridges;
    bridges.push_back(*wanted);
    const auto graph = weaveBoard(groundOf(level.maze), bridges);
    if (!graph)
        return graph.failure();
    if (usableDoors(**graph).stranded && !usableDoors(level.graph()).stranded)
        return fail("crossing.shuts-in"_id, "the ramps of a crossing here would shut some cells in");

    Maze maze = rewoven(level.maze, *graph);
    const WeaveBridge& bridge = (*graph)->sheets().bridges.back();
    for (const CellId ramp : bridge.ramps)
        for (const Border border : (*graph)->borders(ramp))
            maze.setOpen(border.edge, true);
    for (const Border mouth : oppositeBorders(**graph, under, tunnelSide(**graph, bridge)))
        maze.setOpen(mouth.edge, true);
    if (!hasAnyLoop(level.maze) && !breakLoopsNear(maze, bridge.centre))
        return fail("crossing.loop"_id, "a crossing here would make a loop with the other crossings");
    rejoinNear(maze, level.maze, bridge.centre);
    return withRewovenMaze(level, std::move(maze));
}

Result<Level> removeCrossing(const Level& level, CellId cell) {
    const WeaveBridge* doomed = bridgeAt(level.graph(), cell);
    if (doomed == nullptr)
        return level;
    std::vector<WeaveBridge> bridges = level.graph().sheets().bridges;
    std::erase(bridges, *doomed);
    const auto graph = weaveBoard(groundOf(level.maze), bridges);
    if (!graph)
        return graph.failure();
    Maze maze = rewoven(level.maze, *graph);
    if (!hasAnyLoop(level.maze))
        breakLoopsNear(maze, doomed->centre);
    return withRewovenMaze(level, std::move(maze));
}

void groundLooseItems(Level& level) {
    if (std::ranges::none_of(level.items, &Item::onBridge))
        return;
    const std::vector<CellId> cells = itemCells(level);
    for (std::size_t at = 0; at < cells.size(); ++at)
        level.items[at].onBridge = isDeck(level.graph(), cells[at]);
}

} // namespace roulis
