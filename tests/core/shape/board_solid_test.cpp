#include "core/level/items/item_table.h"
#include "core/level/making/scatter.h"
#include "core/math/random.h"
#include "core/maze/outlines.h"
#include "core/maze/tilings/tilings.h"
#include "core/shape/board_solid.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

#include <cstdlib>
#include <numbers>

namespace roulis {
namespace {

using scenes::must;
using std::numbers::pi;

constexpr BoardSize usual{.mmPerUnit = 20,
                          .ballMm = 12,
                          .clearanceMm = 0.5,
                          .wallMm = 2,
                          .wallHeightMm = 9,
                          .frameMm = 8,
                          .floorMm = 2,
                          .screwMm = 0};

Solid boardOf(const Level& level, const BoardSize& size = usual) {
    return must(buildSolids(level, size, 1, nullptr)).board;
}

/// The top of the solid above a point, or 0 where there is nothing.
double heightAt(const Solid& solid, Vec2 point) {
    double height = 0;
    for (const Solid::Triangle& triangle : solid.triangles) {
        const auto corner = [&](int at) { return Vec2(solid.vertices[triangle[at % 3]]) - point; };
        const Vec3 normal = solid.areaNormal(triangle);
        if (normal.z > 0 && cross(corner(0), corner(1)) >= 0 && cross(corner(1), corner(2)) >= 0 &&
            cross(corner(2), corner(3)) >= 0)
            height = solid.vertices[triangle[0]].z + dot(Vec2(normal), corner(0)) / normal.z;
    }
    return height;
}

/// Whether there is nothing above or below a disc.
bool isOpenAround(const Solid& solid, Vec2 centre, double radius) {
    return heightAt(solid, centre) == 0 &&
           std::ranges::all_of(solid.triangles, [&](const Solid::Triangle& triangle) {
               const Segment side{solid.vertices[triangle[0]], solid.vertices[triangle[1]]};
               return side.from == side.to || distanceBetween(side, centre) > radius;
           });
}

/// On a square grid: the cells, less a strip along each side of each wall, put right at the corners.
double corridorArea(const Level& level, double scale, double half) {
    const CellGraph& graph = level.graph();
    double area = graph.cellCount() * scale * scale;
    IdVector<VertexId, int> wallsAt(graph.vertexCount());
    IdVector<VertexId, Vec2> pull(graph.vertexCount(), Vec2(0));
    for (const EdgeId id : graph.edges()) {
        if (level.maze.isOpen(id))
            continue;
        const Edge& edge = graph.edge(id);
        area -= (edge.onOutline() ? 1 : 2) * scale * half;
        for (const auto& [end, other] : {std::pair(edge.from, edge.to), std::pair(edge.to, edge.from)}) {
            ++wallsAt[end];
            pull[end] += graph.vertex(other) - graph.vertex(end);
        }
    }
    for (const VertexId vertex : graph.vertices()) {
        const bool bend = wallsAt[vertex] == 2 && pull[vertex] != Vec2(0);
        const std::array corners{0.0, -pi / 2, bend ? 1 - pi / 4 : 0.0, 2.0, 4.0};
        area += corners[wallsAt[vertex]] * half * half;
    }
    return area + pi * half * half; // The board's own four bends have no floor outside them.
}

TEST(BoardSolid, HasTheVolumeOfTheClosedForm) {
    for (const double braid : {0.0, 1.0}) {
        const Level level = scenes::generated({.width = 9, .height = 6, .seed = 3, .braid = braid});
        const double rim = 9;
        const double body = 180 * 120 + 2 * (180 + 120) * rim + pi * rim * rim;
        const double dimples = pi / 3 * (4.8 * 4.8 * 4.8 * 0.07 + 6 * 6 * 1);
        const double volume = body * 11 - corridorArea(level, 20, 1) * 9 - dimples;
        EXPECT_NEAR(boardOf(level).volume(), volume, 3e-4 * volume);
        EXPECT_EQ(boardOf(level).size(), Vec3(198, 138, 11));
    }
}

TEST(BoardSolid, IsHighExactlyWhereTheMarbleMeetsAWall) {
    for (const Tiling& tiling : tilings()) {
        const Level level = scenes::generated({std::string(tiling.name), 5, 4});
        const CellGraph& graph = level.graph();
        const Solid solid = boardOf(level);
        Random random(1);
        for (int sample = 0; sample < 300; ++sample) {
            const CellId cell{random.below(graph.cellCount())};
            const Segment side = graph.segment(random.pick(graph.borders(cell)).edge);
            const Vec2 point = glm::mix(glm::mix(side.from, side.to, random.unit()), graph.anchor(cell),
                                        0.2 * random.unit());
            if (const double room = clearance(level.maze, cell, point, 1); std::abs(room - 0.05) > 0.002) {
                ASSERT_NEAR(heightAt(solid, point * 20.0), room < 0.05 ? 11 : 2, 1e-6) << tiling.name;
            }
        }
    }
}

TEST(BoardSolid, HasDimplesBumpersAndHolesThatTheMarbleDropsThrough) {
    Level level = scenes::openRoom(4, 1);
    level.items = {makeItem(ItemKind::hole, {1.5, 0.5}), makeItem(ItemKind::bumper, {2.5, 0.5})};
    level.items[0].radius = 0.1;
    const Solid solid = boardOf(level);
    EXPECT_THAT(heightAt(solid, {10, 10}), testing::AllOf(testing::Gt(1.5), testing::Lt(1.9)));
    EXPECT_EQ(heightAt(solid, {30 + 6.2, 10}), 0);
    EXPECT_EQ(heightAt(solid, {30 + 6.4, 10}), 2);
    EXPECT_EQ(heightAt(solid, {50, 10}), 11);
    EXPECT_EQ(heightAt(solid, {70, 10}), 1);
}

TEST(BoardSolid, TheLidsScrewHolesLieOverTheBoards) {
    BoardSize size = usual;
    size.screwMm = 3;
    const BoardSolids solids =
        must(buildSolids(scenes::generated({.width = 4, .height = 3}), size, 1, nullptr));
    EXPECT_EQ(solids.screws, 4);
    const Vec2 shift = solids.lid.bounds().first - solids.board.bounds().first;
    EXPECT_GT(shift.x, solids.board.size().x);
    const double out = 5 / std::numbers::sqrt2;
    for (const Vec2 screw : {Vec2(-out), Vec2(80, 60) + out, Vec2(-out, 60 + out), Vec2(80 + out, -out)}) {
        EXPECT_EQ(heightAt(solids.board, screw), 0);
        EXPECT_EQ(heightAt(solids.lid, screw + shift), 0);
    }
}

TEST(BoardSolid, TheLidShowsTheMazeAndKeepsTheMarbleIn) {
    BoardSize size = usual;
    size.screwMm = 3;
    const BoardSolids solids =
        must(buildSolids(scenes::generated({.width = 4, .height = 3}), size, 1, nullptr));
    const Vec2 shift = solids.lid.bounds().first - solids.board.bounds().first;
    Random random(1);
    int seen = 0;
    for (int sample = 0; sample < 200; ++sample) {
        const Vec2 point = Vec2(80 * random.unit(), 60 * random.unit()) + shift;
        seen += heightAt(solids.lid, point) == 0 ? 1 : 0;
        EXPECT_FALSE(isOpenAround(solids.lid, point, 5.9));
    }
    EXPECT_GT(seen, 120);
}

TEST(BoardSolid, AHoleAgainstAWallStillLetsTheMarbleThrough) {
    for (const double radius : {0.3, 0.4}) {
        Level level = scenes::openRoom(3, 1);
        level.items = {makeItem(ItemKind::hole, {1.5, 0.1})};
        level.items[0].radius = radius;
        EXPECT_TRUE(isOpenAround(boardOf(level), {30, 7.3}, 6.1)) << radius;
    }
}

TEST(BoardSolid, StaysSoundWhenWallsTouchOrFillTheCells) {
    for (const char* tiling : {"square", "hex", "triangle", "voronoi"}) {
        for (const double wallMm : {0.1, 10.0, 16.0, 19.999, 20.0, 28.284, 45.0}) {
            BoardSize size = usual;
            size.wallMm = wallMm;
            size.frameMm = 0;
            const auto solids =
                buildSolids(scenes::generated({tiling, 6, 6, "wilson", 2, 0.5}), size, 1, nullptr);
            EXPECT_TRUE(solids) << tiling << ' ' << wallMm << ": " << solids.error().message;
        }
    }
}

TEST(BoardSolid, IslandsOfCellsShareOneBoard) {
    const SquareGrid islands{7, 1, {true, false, false, false, false, false, true}};
    const Level level{Maze(std::make_shared<CellGraph>(islands)), CellId{0}, {CellId{1}}, {}, Recipe{}};
    EXPECT_EQ(heightAt(boardOf(level), {70, 10}), 11);
}

// ROULIS_SWEEP=1000 asks for more mazes, and larger ones.
TEST(BoardSolid, EverySeededMazeOnEveryTilingIsSound) {
    const char* asked = std::getenv("ROULIS_SWEEP");
    for (int seed = 0; seed < (asked != nullptr ? std::atoi(asked) : 96); ++seed) {
        Random random(seed);
        const auto side = [&] { return 6 + static_cast<int>(random.below(asked != nullptr ? 25 : 6)); };
        Recipe recipe{std::string(tilings()[seed % tilings().size()].name), side(), side(), "wilson",
                      random.next()};
        recipe.braid = seed % 3 == 0 ? random.unit() : 0;
        recipe.shape = seed % 5 == 0 ? random.pick(outlines()).name : "";
        Level level = scenes::generated(recipe);
        scatterItems(level, {recipe.seed});
        BoardSize size = usual;
        size.wallMm = random.between(0.8, 6);
        size.screwMm = seed % 7 == 0 ? 3 : 0;
        const auto solids = buildSolids(level, size, seed % 11 == 0 ? 0.001 : 1, nullptr);
        EXPECT_TRUE(solids) << "seed " << seed << ": " << solids.error().message;
    }
}

TEST(BoardSolid, StopsWhenCancelled) {
    Progress progress;
    progress.cancel();
    EXPECT_EQ(scenes::errorOf(buildSolids(scenes::generated({}), usual, 1, &progress)), "cancelled");
}

} // namespace
} // namespace roulis
