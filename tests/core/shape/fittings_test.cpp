// Lids, trays, titles, open ends and colours, probed with upright lines.
#include "core/level/items/item_table.h"
#include "core/math/random.h"
#include "core/maze/outlines.h"
#include "core/maze/tilings/tilings.h"
#include "core/shape/board_solid.h"
#include "core/shape/lid_solid.h"
#include "core/shape/test_piece.h"
#include "core/shape/tray_solid.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

#include <cstdlib>
#include <map>

namespace roulis {
namespace {

using scenes::must;
using testing::DoubleNear;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr BoardSize toy{.mmPerUnit = 10,
                        .ballMm = 6,
                        .clearanceMm = 0.5,
                        .wallMm = 2,
                        .wallHeightMm = 7,
                        .frameMm = 6,
                        .floorMm = 2,
                        .screwMm = 0,
                        .grooveMm = 0.4};

BoardSolids fitted(const Level& level, const Fittings& fittings) {
    return must(buildSolids(must(planSolids(level, toy, 1, fittings)), 1, nullptr));
}

/// The heights, rising, at which an upright line enters and leaves the solid.
std::vector<double> crossingsAt(const Solid& solid, Vec2 point) {
    point += Vec2(1.3e-5, 0.7e-5); // Off every edge.
    std::vector<double> heights;
    for (const Solid::Triangle& triangle : solid.triangles) {
        const auto corner = [&](int at) { return Vec2(solid.vertices[triangle[at % 3]]) - point; };
        const Vec3 normal = solid.areaNormal(triangle);
        const auto isInside = [&](int at) { return cross(corner(at), corner(at + 1)) * normal.z > 0; };
        if (isInside(0) && isInside(1) && isInside(2))
            heights.push_back(solid.vertices[triangle[0]].z + dot(Vec2(normal), corner(0)) / normal.z);
    }
    std::ranges::sort(heights);
    return heights;
}

double topOf(const Solid& solid, Vec2 point) {
    const std::vector<double> heights = crossingsAt(solid, point);
    return heights.empty() ? 0 : heights.back();
}

auto about(double mm) {
    return DoubleNear(mm, 0.01);
}

Level withAHole(Level level) {
    level.items = {makeItem(ItemKind::hole, level.graph().anchor(CellId{1}))};
    return level;
}

/// The letter O, in straight lines.
const std::vector<Chain> letterO{boxChain({{0, 0}, {3, 3}}), boxChain({{1, 1}, {2, 2}})};

TEST(Fittings, ASnapLidPassesTheLipAndOnlyItsSprungCatchesReachUnderIt) {
    const Level level = scenes::generated({.width = 6, .height = 6});
    const BoardPlan plan = must(planSolids(level, toy, 1, {.lid = LidStyle::snap}));
    const Solid board = must(buildSolids(plan, 1, nullptr)).board;
    const Solid lid = buildLid(plan, 1);
    // The frame ends at x = 67, the rim's face is at 65.4, and the lip reaches 64.8.
    EXPECT_THAT(crossingsAt(board, {65.1, 30}), ElementsAre(0, 9, about(11.3), about(12.05)));
    EXPECT_THAT(crossingsAt(board, {64.7, 30}), ElementsAre(0, 9));
    EXPECT_THAT(crossingsAt(lid, {65.1, 30}), ElementsAre(0, 2)) << "the catch";
    EXPECT_THAT(crossingsAt(lid, {65.3, 30}), IsEmpty());
    EXPECT_THAT(crossingsAt(lid, {64.5, 38}), ElementsAre(0, 2)) << "its beam";
    EXPECT_THAT(crossingsAt(lid, {64.7, 38}), IsEmpty());
    EXPECT_THAT(crossingsAt(lid, {63.1, 38}), IsEmpty()) << "the slot behind that";
    EXPECT_THAT(crossingsAt(lid, {63.1, 45}), ElementsAre(0, 2));
}

TEST(Fittings, AClearSheetLiesFlushInItsRim) {
    const Level level = scenes::generated({.width = 6, .height = 4});
    const BoardPlan plan = must(planSolids(level, toy, 1, {.lid = LidStyle::sheet, .clearSheetMm = 3}));
    const BoardSolids solids = must(buildSolids(plan, 1, nullptr));
    EXPECT_THAT(solids.lid.triangles, IsEmpty());
    EXPECT_EQ(topOf(solids.board, {65.3, 20}), 9);
    EXPECT_EQ(topOf(solids.board, {65.5, 20}), 12);
    EXPECT_NEAR(boundsOf(clearSheet(plan)).max.x, 65.2, 0.01);
}

TEST(Fittings, AMarbleRollsFromAnywhereInTheTrayToACupOutsideTheBoard) {
    for (const Recipe& recipe : {Recipe{.width = 7, .height = 4}, Recipe{.tiling = "polar"},
                                 Recipe{.width = 12, .height = 12, .shape = "heart"}}) {
        const Level level = withAHole(scenes::generated(recipe));
        const BoardPlan plan = must(planSolids(level, toy, 1, {.tray = true}));
        const Solid tray = buildTray(plan);
        const Box board = boundsOf(plan.body());
        const double ledge = topOf(tray, plan.silhouette()[0][0]);
        Solid floors = tray;
        std::erase_if(floors.triangles, [&](const Solid::Triangle& triangle) {
            return tray.areaNormal(triangle).z <= 0 || tray.vertices[triangle[0]].z > ledge - 1;
        });
        // It is stopped by any step under its rim, and by a slope of less than a degree.
        const auto rollFrom = [&](Vec2 centre, double step) -> std::optional<Vec2> {
            std::multimap<double, Vec2> around;
            for (const Vec2 next : circleRing(centre, step, 1))
                around.emplace(topOf(floors, next), next);
            for (const auto& [height, next] : around) {
                const auto isLevel = [&, floor = height](Vec2 rim) {
                    return std::abs(topOf(floors, rim) - floor) < 0.5;
                };
                if (height < topOf(floors, centre) - 0.02 * step &&
                    std::ranges::all_of(circleRing(next, toy.ballMm / 2, 1), isLevel))
                    return next;
            }
            return std::nullopt;
        };
        for (const CellId cell : {level.start, level.goals[0]}) {
            Vec2 marble = level.graph().anchor(cell) * toy.mmPerUnit;
            EXPECT_GT(ledge - topOf(tray, marble), toy.passageMm());
            for (const double step : {5.0, 1.0, 3.0})
                while (const std::optional<Vec2> next = rollFrom(marble, step))
                    marble = *next;
            EXPECT_GT(marble.x - toy.ballMm / 2, board.max.x) << recipe.tiling << recipe.shape;
        }
    }
}

TEST(Fittings, OpenEndsLeadTheMarbleOutOverALevelFloorAndMoveAScrewAside) {
    const Level level = scenes::openRoom(3, 1);
    BoardSize size = toy;
    size.screwMm = 3;
    const BoardPlan plan = must(planSolids(level, size, 1, {.openEnds = true}));
    const Solid board = must(buildSolids(plan, 1, nullptr)).board;
    for (const double x : {0.0, -3.0, -6.5, 30.0, 33.0, 36.5})
        for (const double y : {1.9, 5.0, 8.1})
            EXPECT_EQ(topOf(board, {x, y}), 2) << x << ' ' << y;
    EXPECT_EQ(topOf(board, {15, 0}), 9);
    EXPECT_EQ(plan.screwCount(), 4);

    Level inland = scenes::openRoom(9, 9);
    inland.goals = {CellId{40}};
    EXPECT_FALSE(must(planSolids(inland, toy, 1, {.openEnds = true})).channels().exit);
}

TEST(Fittings, ATitleStandsOutOfItsPlateOrIsSunkIntoIt) {
    const Level level = scenes::generated({.width = 6, .height = 4});
    for (const auto& [style, height] : {std::pair(TitleStyle::embossed, 9.8), {TitleStyle::engraved, 8.2}}) {
        const Solid board = fitted(level, {.titleStyle = style, .title = letterO}).board;
        EXPECT_THAT(topOf(board, {28, -11}), about(height));
        EXPECT_EQ(topOf(board, {30, -11}), 9) << "the letter's counter";
        EXPECT_EQ(topOf(board, {5, -11}), 9);
    }
}

TEST(Fittings, ColouredPartsMeetWithNoGapAndNoOverlap) {
    const Level level = withAHole(scenes::generated({"hex", 4, 4}));
    const BoardSolids solids = fitted(
        level, {.solution = true, .multicolour = true, .titleStyle = TitleStyle::engraved, .title = letterO});
    const auto [least, most] = solids.parts[0].bounds();
    std::array<int, 4> tops{};
    Random random(1);
    for (int sample = 0; sample < 600; ++sample) {
        const Vec2 point{random.between(least.x, most.x), random.between(least.y, most.y)};
        double reached = 0;
        std::optional<std::size_t> top;
        for (std::size_t part = 0; part < solids.parts.size(); ++part) {
            if (const std::vector<double> heights = crossingsAt(solids.parts[part], point);
                !heights.empty()) {
                ASSERT_THAT(heights, ElementsAre(about(reached), testing::Gt(reached))) << part;
                reached = heights.back();
                top = part;
            }
        }
        if (top)
            ++tops[*top];
    }
    EXPECT_THAT(tops, testing::Each(testing::Gt(2)));
}

TEST(Fittings, TheTestPiecesHolesAreAsWideAsTheirNumbersSay) {
    const TestPiece piece = buildTestPiece(toy);
    for (int trial = 0; trial < 5; ++trial) {
        const double x = 1 + 9.5 * (trial + 0.5);
        for (const auto& [y, half] : {std::pair(29.0, 3.05 + 0.1 * trial), {11.5, 3.1 + 0.1 * trial}}) {
            EXPECT_EQ(topOf(piece.gauge, {x + half - 0.01, y}), 0);
            EXPECT_GT(topOf(piece.gauge, {x + half + 0.01, y}), 0);
        }
    }
    EXPECT_EQ(piece.peg.size(), Vec3(6, 6, 12));
}

// ROULIS_SWEEP=1000 asks for more mazes.
TEST(Fittings, EveryMixOfThemIsSoundOnEveryTiling) {
    const char* asked = std::getenv("ROULIS_SWEEP");
    for (int seed = 0; seed < (asked != nullptr ? std::atoi(asked) : 24); ++seed) {
        Random random(seed);
        const auto either = [&] { return random.below(2) == 0; };
        Recipe recipe{std::string(allTilings()[seed % allTilings().size()].name), 6, 7, "wilson",
                      random.next()};
        recipe.shape = seed % 3 == 0 ? random.pick(outlines()).name : "";
        recipe.ends = "border";
        const Level level = withAHole(scenes::generated(recipe));
        const Fittings fittings{.lid = static_cast<LidStyle>(random.below(3)),
                                .tray = either(),
                                .openEnds = either(),
                                .solution = either(),
                                .multicolour = either(),
                                .titleStyle = either() ? TitleStyle::embossed : TitleStyle::engraved,
                                .title = either() ? letterO : std::vector<Chain>()};
        const auto solids = buildSolids(must(planSolids(level, toy, 1, fittings)), 1, nullptr);
        EXPECT_TRUE(solids) << "seed " << seed << ": " << solids.error().message;
    }
}

} // namespace
} // namespace roulis
