#include "core/game/isles/lighthouse_maze.h"
#include "core/level/making/generate.h"
#include "core/level/model/walls.h"
#include "core/maze/routes.h"

#include <algorithm>

namespace roulis {

namespace {

struct MazeStyle {
    std::string_view tiling;
    int size;
};

constexpr std::array<std::array<MazeStyle, 2>, 5> mazeStyles{{
    {{{"square", 6}, {"square", 7}}},
    {{{"hex", 7}, {"octagon", 6}}},
    {{{"polar", 11}, {"cairo", 9}}},
    {{{"rhombille", 10}, {"square", 12}}},
    {{{"polar", 15}, {"hex", 11}}},
}};

/// The way in at one side of the start, if the marble can roll straight up to it.
std::optional<GatedMaze> withGateAt(const Level& level, EdgeId gate) {
    const CellGraph& graph = level.graph();
    GatedMaze maze{level, gate, graph.bounds().centre(), 0, {}};
    for (const VertexId vertex : graph.vertices())
        maze.radius = std::max(maze.radius, distance(graph.vertex(vertex), maze.middle));
    const Segment opening = graph.segment(gate);
    const Vec2 outwards = -leftOf(normalize(opening.to - opening.from));
    maze.approach = {maze.middle + normalize(opening.middle() - maze.middle) * (maze.radius + 2.5),
                     opening.middle() + outwards * 1.2, opening.middle()};
    for (const Stretch& stretch : Walls(level).all())
        for (std::size_t at = 1; at < maze.approach.size(); ++at)
            if (stretch.edge != gate &&
                distanceBetween(stretch.line, Segment{maze.approach[at - 1], maze.approach[at]}) <
                    level.parameters.contactDistance() + 0.05)
                return std::nullopt;
    return maze;
}

/// The cell that is the most doors away from the route.
CellId remotestCell(const Level& level) {
    return farthestCell(distancesFrom(level.maze, doorRoute(level)));
}

} // namespace

GatedMaze drawLighthouseMaze(int rank, Random& random, const MazeJudge& judge) {
    while (true) {
        const MazeStyle style = random.pick(mazeStyles.at(rank));
        const Result<Level> level = generateLevel({.tiling = std::string(style.tiling),
                                                   .width = style.size,
                                                   .height = style.size,
                                                   .algorithm = "growing-tree",
                                                   .seed = random.next(),
                                                   .ends = "border",
                                                   .generator = 1});
        for (const Border border : level.value().graph().borders(level->start))
            if (border.across == outside)
                if (std::optional<GatedMaze> maze = withGateAt(*level, border.edge); maze && judge(*level))
                    return std::move(*maze);
    }
}

void raiseLighthouse(Island& island, const GatedMaze& maze, double height, Vec2 outwards) {
    const Level& level = maze.level;
    const CellGraph& graph = level.graph();
    const Rotation turn = facing(outwards) * conjugate(facing(maze.approach.front() - maze.middle));
    const Pose place{Vec3(island.centre(), height) - turn * Vec3(maze.middle, 0), turn};
    const auto placed = [&](Vec2 point) { return place.apply({point, 0}); };

    const Segment gate = graph.segment(maze.gate);
    Lighthouse& lighthouse = island.lighthouse.emplace(Lighthouse{
        .maze = level,
        .place = place,
        .radius = maze.radius,
        .gate = {placed(gate.from), placed(gate.to)},
        .brazier = placed(graph.anchor(level.goals.front())),
        .tower = {island.centre() - outwards * (maze.radius + Lighthouse::towerRadius + 0.9), height}});
    for (const std::vector<Vec2>& line : {maze.approach, routeLine(level.maze, doorRoute(level))})
        for (const Vec2 point : line)
            lighthouse.route.emplace_back(placed(point));

    island.fixtures.push_back(
        {Fixture::Kind::tower, prismAlong(lighthouse.tower, lighthouse.tower, 0, height - 2,
                                          height + Lighthouse::towerHeight, Lighthouse::towerRadius)});
    for (const bool outer : {false, true}) {
        std::vector<Stretch> stretches = Walls(level).all();
        std::erase_if(stretches, [&](const Stretch& stretch) {
            return stretch.edge == maze.gate || stretch.onOutline != outer;
        });
        // Every wall is solid to the rampart's height, so that not even a leap through the gate clears one.
        for (const Segment& run : straightRuns(stretches))
            island.fixtures.push_back(
                {outer ? Fixture::Kind::rampart : Fixture::Kind::wall,
                 prismAlong(placed(run.from), placed(run.to), 0, height - 1,
                            height + Lighthouse::rampartHeight, level.parameters.wallThickness / 2)});
    }
    island.pearls.push_back(placed(graph.anchor(remotestCell(level))) + Vec3(0, 0, roamerRadius));
}

} // namespace roulis
