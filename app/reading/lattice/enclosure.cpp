#include "app/reading/lattice/enclosure.h"

#include <cmath>
#include <utility>

namespace roulis {
namespace {

/// An open space of more cells than this, whose only doors lead to marked cells, is a hole in the maze.
constexpr std::uint32_t largestPlainRoom = 8;

/// The outside comes in only by edges that have a bare end, so a gap between two posts keeps it out.
CellSet cellsWithinPosts(const CellGraph& graph, const WallSurvey& survey, const IdSet<VertexId>& posts,
                         const CellSet& marked) {
    const std::uint32_t beyond = graph.cellCount();
    DisjointSets reached(beyond + 1);
    const auto numberOf = [&](CellId cell) { return cell == outside ? beyond : index(cell); };
    for (const EdgeId id : graph.edges())
        if (const Edge& edge = graph.edge(id); !posts.contains(edge.from) || !posts.contains(edge.to))
            reached.join(numberOf(edge.left), numberOf(edge.right));
    std::vector<int> unmarkedWays(beyond + 1);
    for (const CellId cell : graph.cells())
        for (const Border border : graph.borders(cell))
            if (marked.contains(cell) ||
                (!survey.walls.contains(border.edge) && !isAmong(marked, border.across) &&
                 !reached.together(index(cell), numberOf(border.across))))
                ++unmarkedWays[reached.find(index(cell))];
    const auto isHole = [&](CellId cell) {
        return reached.sizeOf(index(cell)) > largestPlainRoom && unmarkedWays[reached.find(index(cell))] == 0;
    };
    CellSet cells(graph.cellCount());
    for (const CellId cell : graph.cells())
        cells.set(cell,
                  !reached.together(index(cell), beyond) && !isHole(cell) && !survey.filled.contains(cell));
    return cells;
}

/// A letter or an arrow beside the maze may happen to enclose a cell or two.
void keepLargestCluster(const CellGraph& graph, CellSet& cells) {
    DisjointSets clusters = partsAmong(graph, cells, EdgeSet(graph.edgeCount()));
    const std::vector<CellId> members = cells.members();
    const auto largest =
        std::ranges::max_element(members, {}, [&](CellId cell) { return clusters.sizeOf(index(cell)); });
    for (const CellId cell : members)
        cells.set(cell, clusters.together(index(cell), index(*largest)));
}

/// Holes in the maze's shape and notches in its border are parts with no wall inside them.
void dropEmptyParts(const CellGraph& graph, const EdgeSet& walls, const IdSet<VertexId>& posts,
                    CellSet& cells) {
    DisjointSets parts = partsAmong(graph, cells, walls);
    std::vector<bool> hasWall(graph.cellCount());
    std::vector<bool> isOpenSpace(graph.cellCount());
    std::uint32_t largest = 0;
    for (const CellId cell : cells.members()) {
        const std::uint32_t part = parts.find(index(cell));
        largest = std::max(largest, parts.sizeOf(part));
        for (const Border border : graph.borders(cell)) {
            const bool isInner = isAmong(cells, border.across);
            if (walls.contains(border.edge) && isInner && parts.find(index(border.across)) == part)
                hasWall[part] = true;
            if (!posts.contains(graph.corner(cell, border)) || (!isInner && !walls.contains(border.edge)))
                isOpenSpace[part] = true;
        }
    }
    const bool anyHasWall = std::ranges::count(hasWall, true) > 0;
    for (const CellId cell : cells.members())
        if (const std::uint32_t part = parts.find(index(cell));
            !hasWall[part] && isOpenSpace[part] && (anyHasWall || parts.sizeOf(part) < largest))
            cells.erase(cell);
}

/// A gap beside a marked end may open into a notch of the border, which then has a post at every corner.
void dropPorches(const CellGraph& graph, const EdgeSet& walls, const CellSet& marked, CellSet& cells) {
    for (const CellId cell : cells.members()) {
        int toMarks = 0;
        int toOutside = 0;
        int open = 0;
        for (const Border border : graph.borders(cell)) {
            if (walls.contains(border.edge))
                continue;
            ++open;
            toMarks += isAmong(marked, border.across) ? 1 : 0;
            toOutside += isAmong(cells, border.across) ? 0 : 1;
        }
        if (!marked.contains(cell) && toMarks == 1 && toOutside > 0 && open == toOutside + 1)
            cells.erase(cell);
    }
}

/// Where the corridors are what is drawn, the ways in and out are two stubs that stick out of a rectangle.
void dropStubs(const CellGraph& graph, const EdgeSet& walls, CellSet& cells) {
    CellSet body = cells;
    const auto onlyBorderOf = [&](CellId cell) {
        const auto isInner = [&](Border border) { return isAmong(body, border.across); };
        const std::span<const Border> borders = graph.borders(cell);
        return std::ranges::count_if(borders, isInner) == 1 ? &*std::ranges::find_if(borders, isInner)
                                                            : nullptr;
    };
    std::vector<CellId> tips = cells.members();
    std::erase_if(tips, [&](CellId cell) { return onlyBorderOf(cell) == nullptr; });
    if (tips.size() != 2)
        return;
    for (CellId cell : tips) {
        for (const Border* next = onlyBorderOf(cell); next != nullptr && !walls.contains(next->edge);
             next = onlyBorderOf(cell))
            body.erase(std::exchange(cell, next->across));
    }
    Box box;
    for (const CellId cell : body.members())
        box.include(graph.anchor(cell));
    if (const Vec2 size = box.size() + 1.0;
        std::min(size.x, size.y) > 2 && size.x * size.y == static_cast<double>(body.count()))
        cells = body;
}

bool isOnBox(const Box& box, Vec2 point) {
    return box.grown(0.01).overlaps({point, point});
}

struct BoxSide {
    std::vector<EdgeId> edges;
    double walled = 0; ///< The share of them that are walls.
    double met = 0;    ///< The share that start at a post.
};

/// West, east, south and north.
std::array<BoxSide, 4> sidesOfBox(const CellGraph& graph, const Box& box, const EdgeSet& walls,
                                  const IdSet<VertexId>& posts) {
    std::array<BoxSide, 4> sides;
    for (const EdgeId edge : graph.edges()) {
        const Vec2 middle = graph.segment(edge).middle();
        for (int side = 0; side < 4; ++side) {
            const int axis = side / 2;
            if (!isOnBox(box, middle) || middle[axis] != (side % 2 == 0 ? box.min : box.max)[axis])
                continue;
            sides[side].edges.push_back(edge);
            sides[side].walled += walls.contains(edge) ? 1 / box.size()[1 - axis] : 0;
            sides[side].met += posts.contains(graph.edge(edge).from) ? 1 / box.size()[1 - axis] : 0;
        }
    }
    return sides;
}

/// A rectangle of squares needs no posts at its gaps, and on some sides no border: the picture's edge does.
std::optional<MazeEnclosure> rectangleAround(const CellGraph& graph, const WallSurvey& survey,
                                             const IdSet<VertexId>& posts, const CellSet& enclosed) {
    Box box;
    for (const CellId cell : enclosed.members())
        for (const Border border : graph.borders(cell))
            box.include(graph.vertex(graph.corner(cell, border)));
    const std::array inner = sidesOfBox(graph, box, survey.walls, posts);
    const std::array outer = sidesOfBox(graph, box.grown(1), survey.walls, posts);
    for (int side = 0; side < 4; ++side)
        if (inner[side].walled < 0.8 && outer[side].met > 0.12)
            (side % 2 == 0 ? box.min : box.max)[side / 2] += side % 2 == 0 ? -1 : 1;

    MazeEnclosure rectangle{CellSet(graph.cellCount())};
    for (const BoxSide& side : sidesOfBox(graph, box, survey.walls, posts)) {
        if (side.walled < 0.01)
            rectangle.unbordered.insert(rectangle.unbordered.end(), side.edges.begin(), side.edges.end());
        else if (side.walled < 0.7)
            return std::nullopt;
    }
    for (const CellId cell : graph.cells())
        rectangle.cells.set(cell, isOnBox(box, graph.anchor(cell)) && !survey.filled.contains(cell));
    if (rectangle.unbordered.empty() && enclosed.count() < 0.9 * rectangle.cells.count() - 2)
        return std::nullopt;
    return rectangle;
}

} // namespace

IdSet<VertexId> postsOfWalls(const CellGraph& graph, const EdgeSet& walls) {
    IdSet<VertexId> posts(graph.vertexCount());
    for (const EdgeId wall : walls.members()) {
        posts.insert(graph.edge(wall).from);
        posts.insert(graph.edge(wall).to);
    }
    return posts;
}

DisjointSets partsAmong(const CellGraph& graph, const CellSet& cells, const EdgeSet& walls) {
    DisjointSets parts(graph.cellCount());
    for (const EdgeId id : graph.edges())
        if (const Edge& edge = graph.edge(id);
            !walls.contains(id) && isAmong(cells, edge.left) && isAmong(cells, edge.right))
            parts.join(index(edge.left), index(edge.right));
    return parts;
}

MazeEnclosure findEnclosure(const LaidCells& laid, const WallSurvey& survey, const CellSet& marked) {
    const CellGraph& graph = laid.graph;
    IdSet<VertexId> posts = postsOfWalls(graph, survey.walls);
    // Rings, and squares that the user has counted, were laid on the maze alone.
    if (laid.kind == GridKind::round || graph.grid()) {
        MazeEnclosure all{CellSet(graph.cellCount())};
        for (const CellId cell : graph.cells())
            all.cells.set(cell, !survey.filled.contains(cell));
        return all;
    }
    MazeEnclosure enclosure{cellsWithinPosts(graph, survey, posts, marked)};
    keepLargestCluster(graph, enclosure.cells);
    if (laid.kind == GridKind::square && marked.count() == 0)
        dropStubs(graph, survey.walls, enclosure.cells);
    const std::optional<MazeEnclosure> rectangle =
        laid.kind == GridKind::square && enclosure.cells.count() > 0
            ? rectangleAround(graph, survey, posts, enclosure.cells)
            : std::nullopt;
    if (rectangle)
        enclosure = *rectangle;
    if (enclosure.unbordered.empty())
        dropEmptyParts(graph, survey.walls, posts, enclosure.cells);
    if (rectangle)
        return enclosure;
    dropPorches(graph, survey.walls, marked, enclosure.cells);
    // A shaped maze may also have a bay that is closed off at one corner.
    for (const CellId cell : graph.cells())
        for (const Border border : graph.borders(cell))
            if (!enclosure.cells.contains(cell))
                posts.erase(graph.corner(cell, border));
    dropEmptyParts(graph, survey.walls, posts, enclosure.cells);
    return enclosure;
}

} // namespace roulis
