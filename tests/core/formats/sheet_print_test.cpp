#include "core/formats/engines/board_model.h"
#include "core/formats/engines/markers.h"
#include "core/formats/formats.h"
#include "core/formats/sheets/sheet_print.h"
#include "core/level/model/walls.h"
#include "core/level/reach/way.h"
#include "core/maze/sheets.h"
#include "tests/core/formats/printed_toy.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/sheet_levels.h"
#include "tests/scenes/uneven_levels.h"

#include <gmock/gmock.h>

#include <tuple>

namespace roulis::toys {
namespace {

using scenes::inEnglish;
using scenes::must;
using testing::HasSubstr;

TEST(SheetPrint, EveryPieceIsClosedStandsApartOnTheBedAndNeedsNoSupport) {
    for (const std::string_view form : scenes::sheetForms) {
        for (std::uint64_t seed = 0; seed < toySeeds(4); ++seed) {
            SCOPED_TRACE(fmt::format("{} {}", form, seed));
            const Result<SheetPrint> print =
                printSheets(toyLevel(form, seed),
                            {.cellMm = 9 + 1.37 * static_cast<double>(seed % 11), .lid = seed % 4 > 1});
            ASSERT_TRUE(print) << print.error().message;
            std::vector<Box> taken;
            for (const Piece& piece : print->pieces) {
                EXPECT_TRUE(checkSolid(piece.solid)) << piece.name;
                EXPECT_LT(unsupportedAreaMm(piece.solid), 0.01) << piece.name;
                const auto [least, most] = piece.solid.bounds();
                EXPECT_EQ(least.z, 0) << piece.name;
                const Box box{least, most};
                EXPECT_TRUE(
                    std::ranges::none_of(taken, [&](const Box& other) { return other.overlaps(box); }));
                taken.push_back(box);
            }
        }
    }
}

TEST(SheetPrint, SlantedBridgesCurvedTraysAndJaggedSeamsAreSoundToo) {
    for (const Recipe& recipe :
         {Recipe{.tiling = "rhombille", .width = 10, .height = 9, .seed = 18, .weave = 1},
          Recipe{.width = 10, .height = 10, .seed = 2, .shape = "star", .outline = "smooth", .floors = 2},
          Recipe{.tiling = "truncated-hex",
                 .width = 6,
                 .height = 5,
                 .seed = 32,
                 .ends = "opposite",
                 .surface = "cylinder"}}) {
        const Level level = must(generateLevel(recipe));
        const Pieces pieces = must(printSheets(level, {})).pieces;
        for (const Piece& piece : pieces)
            EXPECT_LT(unsupportedAreaMm(piece.solid), 0.01) << recipe.tiling << piece.name;
        EXPECT_TRUE(recipe.weave == 0 || BallInToy(level, pieces).follows(findWay(level))) << recipe.tiling;
    }
}

TEST(SheetPrint, AModelHasAFloorUnderEachMarker) {
    for (const std::string_view form : scenes::sheetForms) {
        const Level level = bareSheetLevel(form, 2);
        const BoardModel model = must(modelBoard(level, {}, 1));
        const MeshPart floor = partOfSurface(model.surfaces.front());
        const Obstacles ground(Solid{{floor.positions.begin(), floor.positions.end()}, floor.triangles});
        for (const Marker& marker : markersOf(level)) {
            const Vec3 centre = marker.pose.apply({0, 0, 0.3}) * toyCellMm;
            const bool isHole = marker.kind == "drop" || marker.kind == "lift";
            EXPECT_NE(ground.touch(centre, 4), isHole) << form << marker.name;
            EXPECT_FALSE(ground.touch(centre, 2.95)) << form << marker.name;
        }
    }
}

TEST(SheetPrint, TheMarbleRollsTheRouteWithItsClearance) {
    for (const std::string_view form : {"weave", "floors", "cube"}) {
        for (std::uint64_t seed = 0; seed < toySeeds(3); ++seed) {
            const Level level = bareSheetLevel(form, seed);
            const Pieces pieces = must(printSheets(level, {.lid = seed % 3 == 2})).pieces;
            EXPECT_TRUE(BallInToy(level, pieces).follows(findWay(level))) << form << seed;
        }
    }
}

TEST(SheetPrint, WallsStopTheMarbleAndCoversKeepItIn) {
    for (const std::string_view form : {"floors", "cube"}) {
        const Level level = bareSheetLevel(form, 1);
        const CellGraph& graph = level.graph();
        const Pieces pieces = must(printSheets(level, {})).pieces;
        const BallInToy ball(level, pieces);
        for (const CellId cell : graph.cells()) {
            const Vec3 centre = ball.centreOver(cell, graph.anchor(cell));
            const Obstacles near = ball.toy().near(centre, 2 * toyCellMm);
            const Vec3 up = surfaceAt(graph, cell, graph.anchor(cell)).rotation * Vec3(0, 0, 1);
            const bool isUnderHole = std::ranges::count(level.maze.links(), cell, &FloorLink::lower) > 0;
            EXPECT_NE(near.touch(centre + up, toyBallMm / 2), isUnderHole) << form << index(cell);
            for (const Border border : graph.borders(cell))
                EXPECT_NE(near.touch(ball.centreOver(cell, graph.segment(border.edge, cell).middle()),
                                     toyBallMm / 2),
                          level.maze.isOpen(border.edge));
        }
    }
}

TEST(SheetPrint, PegsGoIntoTheTrayAboveAndStopItSliding) {
    const Pieces pieces = must(printSheets(bareSheetLevel("floors", 1), {})).pieces;
    for (std::size_t floor = 0; floor + 1 < pieces.size(); ++floor) {
        const FlooredSolid tray = assemble({pieces[floor]});
        const Obstacles above(assemble({pieces[floor + 1]}));
        const double topMm = tray.bounds().second.z;
        EXPECT_NEAR(topMm - pieces[floor + 1].place.position.z, 2, 1e-4);
        int holding = 0;
        for (const Vec3 vertex : tray.vertices) {
            if (vertex.z < topMm)
                continue;
            EXPECT_FALSE(above.touch(vertex, 0.17));
            holding += above.touch(vertex, 0.23) ? 1 : 0;
        }
        EXPECT_GT(holding, 30);
    }
}

TEST(SheetPrint, PiecesWithReliefAndOpenEdgesAreSoundAndNeedNoSupport) {
    for (std::uint64_t seed = 0; seed < 5 * toySeeds(2); ++seed) {
        Level level = scenes::unevenLevel(seed);
        if (level.graph().isFlat())
            continue;
        SCOPED_TRACE(seed);
        if (level.graph().form() == BoardForm::cylinder) {
            level.goals = {CellId{0}};     // A puzzle box needs an end on a rim.
            for (Item& item : level.items) // Steeper than a printer could overhang.
                std::tie(item.radius, item.amount) = std::pair(0.4, 0.3);
        }
        const ExportOptions options{.cellMm = 9 + 1.37 * static_cast<double>(seed % 11), .lid = seed % 4 > 1};
        const Result<BoardModel> model = modelBoard(level, options, 1);
        EXPECT_TRUE(model) << model.error().message;
        if (level.graph().form() == BoardForm::weave) { // Relief tilts the roofs of its tunnels.
            EXPECT_TRUE(printSheets(level, options));
            level.items.clear();
        }
        const Result<SheetPrint> print = printSheets(level, options);
        ASSERT_TRUE(print) << print.error().message;
        for (const Piece& piece : print->pieces)
            EXPECT_LT(unsupportedAreaMm(piece.solid), 0.01) << piece.name;
    }
}

/// Whether a ball that rests in the cell of an outer edge can be pushed straight out over it.
bool rollsOff(const Level& level, const BallInToy& ball, EdgeId edge) {
    const CellId cell = level.graph().edge(edge).left;
    const Segment line = level.graph().segment(edge);
    const Vec2 inwards = leftOf(normalize(line.to - line.from));
    const Vec3 from = ball.centreOver(cell, line.middle()) + Vec3(inwards, 0);
    return !ball.toy()
                .near(from, 3 * toyCellMm)
                .block(from, from - Vec3(inwards, 0) * (1.5 * toyCellMm), toyBallMm / 2);
}

TEST(SheetPrint, TheMarbleRollsOffEachOpenEdgeOfATrayOrAWeaveAndOffNoOther) {
    for (const std::string_view form : {"weave", "floors"}) {
        Level level = bareSheetLevel(form, 0);
        Random random(3);
        scenes::openSomeEdges(level, 0.15, random);
        const Exported exported = must(exportLevel(coreFormats(), stlFormat, level, {.bedMm = {400, 400}}));
        EXPECT_THAT(inEnglish(exported.warnings), testing::Each(HasSubstr("between two bridges")));
        const Pieces pieces = must(printSheets(level, {.lid = true})).pieces;
        const BallInToy ball(level, pieces);
        ASSERT_GT(Walls(level).brinks().size(), 3U);
        for (const EdgeId edge : level.graph().edges())
            EXPECT_TRUE(!isRim(level.graph(), edge) ||
                        rollsOff(level, ball, edge) == Walls(level).isBrink(edge))
                << form << index(edge);
    }
}

TEST(SheetPrint, TraysThatAreOpenAllRoundKeepPostsForTheirScrewsAndPegs) {
    Level level = bareSheetLevel("floors", 0);
    const SheetPrint walled = must(printSheets(level, {}));
    Random random(1);
    scenes::openSomeEdges(level, 1, random);
    const SheetPrint open = must(printSheets(level, {}));
    EXPECT_EQ(open.dimensions.english(), walled.dimensions.english());
    EXPECT_EQ(open.pieces[0].solid.size().z, walled.pieces[0].solid.size().z);
    EXPECT_LT(open.pieces[0].solid.volume(), 0.7 * walled.pieces[0].solid.volume());
}

TEST(SheetPrint, ACubeHasNoEdgeThatCouldBeOpen) {
    Level level = bareSheetLevel("cube", 0);
    Random random(1);
    scenes::openSomeEdges(level, 1, random);
    EXPECT_TRUE(level.openEdges.empty());
}

TEST(SheetPrint, FilesHoldEveryPieceAndFlatOptionsAreRefused) {
    const Level cube = bareSheetLevel("cube", 0);
    const Exported stl = must(exportLevel(coreFormats(), stlFormat, cube, {}));
    EXPECT_EQ(stl.bytes.size(), 84 + 50 * assemble(must(printSheets(cube, {})).pieces).triangles.size());
    EXPECT_THAT(stl.dimensions.english(), HasSubstr("a cube of 37 mm, round a marble of 6 mm"));
    EXPECT_THAT(threeMfFormat.write(cube, {.multicolour = true}).error().message, HasSubstr("--multicolour"));
    EXPECT_THAT(stlFormat.write(cube, {.lid = true, .lidStyle = LidStyle::snap}).error().message,
                HasSubstr("--lid-style"));
    EXPECT_TRUE(stlFormat.write(cube, {.lidStyle = LidStyle::snap})) << "with no lid, its kind is no matter";
}

} // namespace
} // namespace roulis::toys
