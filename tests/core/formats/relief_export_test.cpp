// Relief and open edges, in the files that have them and in those that do not.
#include "core/formats/formats.h"
#include "core/level/model/sketched_level.h"
#include "core/shape/board_solid.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/sketches.h"
#include "tests/scenes/uneven_levels.h"

#include <gmock/gmock.h>
#include <numbers>

namespace roulis {
namespace {

/// The highest of the solid's triangles over the point, or 0.
double topOfSolidAt(const Solid& solid, Vec2 point) {
    double top = 0;
    for (const Solid::Triangle& triangle : solid.triangles) {
        const Vec3 normal = solid.areaNormal(triangle);
        const auto corner = [&](int at) { return Vec3(solid.vertices[triangle[at % 3]]); };
        const auto isInside = [&](int at) {
            return cross(Vec2(corner(at + 1) - corner(at)), point - Vec2(corner(at))) >= 0;
        };
        if (normal.z > 0 && isInside(0) && isInside(1) && isInside(2))
            top = std::max(top, corner(0).z - dot(Vec2(normal), point - Vec2(corner(0))) / normal.z);
    }
    return top;
}

Solid printOfTenMmCells(const Level& level) {
    ExportOptions options;
    options.cellMm = 10;
    const Exported exported = scenes::must(exportLevel(coreFormats(), stlFormat, level, options));
    EXPECT_THAT(scenes::inEnglish(exported.warnings), testing::IsEmpty());
    return *exported.solid;
}

TEST(ReliefPrint, HasTheBowlAndTheHumpOverAFloorOfFullThickness) {
    Level level = scenes::openRoom(8, 4);
    level.items = {makeItem(ItemKind::bowl, {2.5, 2}), makeItem(ItemKind::hump, {5.5, 2})};
    const Solid board = printOfTenMmCells(level);
    for (double x = 11; x < 70; x += 1.7) {
        const double away = std::min(std::abs(x - 25), std::abs(x - 55)) / 15;
        const double bell = 1.5 * std::pow(1 - away * away, 2);
        EXPECT_NEAR(topOfSolidAt(board, {x, 20.01}), 2 + 1.5 + (x < 40 ? -bell : bell), 0.01) << x;
    }
    EXPECT_NEAR(topOfSolidAt(board, {25, 0}), 2 + 1.5 + 1.5 + 4.5, 1e-3);
}

TEST(ReliefPrint, HasNoWallOrFrameAtAnOpenEdge) {
    Level level = scenes::openRoom(4, 4);
    level.openEdges = OpenEdges({{2.5, 0}, {3.5, 0}, {4, 0.5}});
    const Solid board = printOfTenMmCells(level);
    for (const Vec2 point : {Vec2(21, 0), {30, -2}, {41, -1}, {42, 8}})
        EXPECT_NEAR(topOfSolidAt(board, point), 2, 1e-6) << point.x;
    EXPECT_NEAR(topOfSolidAt(board, {19, 0}), 6.5, 1e-6);
    EXPECT_NEAR(topOfSolidAt(board, {42, 11}), 6.5, 1e-6);
}

TEST(ReliefPrint, IsClosedOnAnyFlatBoard) {
    for (const std::uint64_t seed : {4, 9, 14, 19}) {
        Level level = scenes::unevenLevel(seed);
        if (Random random(seed); seed == 19) {
            const std::vector<Item> items = level.items;
            level = scenes::must(levelFromSketch(scenes::randomSketch(seed)));
            level.items = items;
            scenes::openSomeEdges(level, 0.3, random);
        }
        ExportOptions options;
        options.lid = seed == 9;
        options.multicolour = seed == 14;
        scenes::must(threeMfFormat.write(level, options)); // It checks each of its parts.
        scenes::must(checkSolid(*scenes::must(glbFormat.write(level, {})).solid));
    }
}

TEST(ReliefPrint, IsClosedOnSheetsAndLosesTheVolumeOfABowl) {
    for (const std::uint64_t seed : {0, 1, 2, 5, 6, 7}) {
        Level level = scenes::unevenLevel(seed);
        ExportOptions options;
        options.cellMm = 10;
        options.floorMm = 2;
        scenes::must(stlFormat.write(level, options)); // It checks each of its pieces.

        const auto isBare = [&](CellId cell) {
            return cell != level.start && !level.isGoal(cell) && !level.maze.hasLink(cell) &&
                   bridgeAt(level.graph(), cell) == nullptr;
        };
        CellId cell{};
        if (level.graph().form() == BoardForm::cube) { // Away from the edges, where a bowl would fade.
            level = scenes::generated({.width = 3, .height = 3, .seed = seed, .surface = "cube"});
            cell = CellId{4};
        }
        while (!isBare(cell))
            cell = CellId{index(cell) + 9};
        level.items = {makeItem(ItemKind::bowl, level.graph().anchor(cell))};
        level.items[0].radius = 0.4;
        level.items[0].amount = 0.1;
        const double bent = scenes::must(glbFormat.write(level, options)).solid->volume();
        level.items.clear();
        options.floorMm = 3;
        const double lostMm = (scenes::must(glbFormat.write(level, options)).solid->volume() - bent) * 1e9;
        EXPECT_NEAR(lostMm, std::numbers::pi * 4 * 4 / 3, 1.5) << seed; // A third of the cylinder round it.
    }
}

TEST(ReliefExport, WarnsOfWhatAFormatLeavesOut) {
    using testing::Contains;
    using testing::HasSubstr;
    Level level = scenes::openRoom(4, 4);
    const std::string walled = scenes::must(svgFormat.write(level, {})).bytes;
    level.items = {makeItem(ItemKind::slope, {2, 2})};
    level.openEdges = OpenEdges({{2.5, 0}, {1.5, 0}});
    const auto warningsOf = [&](const Format& format) {
        return scenes::inEnglish(scenes::must(exportLevel(coreFormats(), format, level, {})).warnings);
    };
    EXPECT_THAT(warningsOf(roulisFormat), testing::IsEmpty());
    EXPECT_THAT(warningsOf(svgFormat), testing::ElementsAre(HasSubstr("relief")));
    EXPECT_NE(scenes::must(svgFormat.write(level, {})).bytes, walled);
    EXPECT_THAT(warningsOf(dxfFormat), Contains(HasSubstr("relief")));
    EXPECT_THAT(warningsOf(graphFormat), Contains(HasSubstr("open edges")));
}

} // namespace
} // namespace roulis
