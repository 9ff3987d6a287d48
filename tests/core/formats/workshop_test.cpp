#include "core/formats/drawing.h"
#include "core/formats/formats.h"
#include "core/formats/maze_extent.h"
#include "core/level/items/item_table.h"
#include "core/level/making/generate.h"
#include "core/level/model/mesh.h"
#include "core/maze/tilings/tilings.h"
#include "core/shape/solid.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using scenes::errorOf;
using scenes::inEnglish;
using scenes::must;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const Layer& layerOf(const Exported& exported, std::string_view name) {
    return *std::ranges::find(exported.drawing->layers, name, &Layer::name);
}

double widthOf(const Ring& ring) {
    return boundsOf({ring}).size().x;
}

double lengthOf(const Layer& layer) {
    double length = 0;
    for (const std::vector<Vec2>& line : layer.lines)
        for (std::size_t at = 1; at < line.size(); ++at)
            length += distance(line[at - 1], line[at]);
    return length;
}

TEST(Paper, DrawsEachWallOnceAndLeavesGapsAtTheEnds) {
    const Level level = scenes::generated({.width = 7, .height = 5, .ends = "opposite"});
    const double walls = 10.0 * (level.graph().edgeCount() - 34);
    EXPECT_NEAR(lengthOf(layerOf(must(svgFormat.write(level, {.closedBorder = true})), "walls")), walls,
                1e-6);
    const Exported page = must(svgFormat.write(level, {.lineMm = 2, .marginMm = 9}));
    EXPECT_NEAR(lengthOf(layerOf(page, "walls")), walls - 20, 1e-6);
    EXPECT_EQ(page.drawing->sizeMm, Vec2(90, 70));
}

TEST(Paper, FillsTheWallTilesOfAMapAndOpensNoGapIntoThem) {
    const Level ring = must(blocksFormat.read(".....\n.S...\n.##E.\n.....\n")).level;
    const Exported page = must(svgFormat.write(ring, {}));
    ASSERT_EQ(layerOf(page, "blocks").rings.size(), 1);
    EXPECT_NEAR(signedArea(layerOf(page, "blocks").rings[0]), 200, 1e-9);
    EXPECT_NEAR(lengthOf(layerOf(page, "walls")), 180 + 60, 1e-9);
}

TEST(Laser, RefusesAKerfThatLeavesNoHolesAndMoreLayersThanAFileHolds) {
    EXPECT_THAT(errorOf(dxfFormat.write(scenes::generated({}), {.kerfMm = 2, .screwMm = 1})),
                HasSubstr("a kerf of 2 mm is too wide"));
    EXPECT_THAT(errorOf(dxfFormat.write(scenes::openRoom(200, 200), {.materialMm = 0.1})),
                HasSubstr("65 wall layers of 40000 cells are too many"));
}

TEST(Laser, KerfMovesEachCutAwayFromWhatIsKept) {
    Level level = scenes::openRoom(8, 8);
    level.items = {makeItem(ItemKind::hole, {4, 4})};
    level.items[0].radius = 0.5;
    const Exported sheets = must(dxfFormat.write(level, {.wallMm = 2, .frameMm = 9, .kerfMm = 0.2}));
    std::vector<double> widths;
    for (const Ring& ring : layerOf(sheets, "base").rings)
        widths.push_back(std::round(widthOf(ring) * 1000) / 1000);
    EXPECT_EQ(widths.back(), 100.2) << "the outline is cut last";
    EXPECT_THAT(widths, testing::UnorderedElementsAre(3.16, 3.16, 3.16, 3.16, 9.8, 100.2));
    EXPECT_THAT(layerOf(sheets, "walls").rings,
                Contains(testing::ResultOf(widthOf, testing::DoubleNear(77.8, 1e-6))));
}

TEST(Laser, StacksEnoughLayersToClearTheMarbleAndKeepsEachPartOnASheet) {
    const Level level = scenes::generated({.width = 6, .height = 4});
    const ExportOptions options{.ballMm = 12, .materialMm = 4, .sheetMm = Vec2(215, 150)};
    const Exported sheets = must(laserSvgFormat.write(level, options));
    EXPECT_THAT(sheets.dimensions.english(), HasSubstr("138 x 98 x 24 mm"));
    EXPECT_THAT(sheets.dimensions.english(), HasSubstr("4 wall layers and a lid, on 3 sheets"));
    EXPECT_THAT(inEnglish(sheets.warnings), IsEmpty());

    std::vector<Box> parts;
    for (const Layer& layer : sheets.drawing->layers)
        for (const Ring& ring : layer.rings)
            if (layer.name != "engraving" && signedArea(ring) > 0)
                parts.push_back(boundsOf({ring}));
    ASSERT_EQ(parts.size(), 6);
    for (const Box& part : parts) {
        EXPECT_EQ(
            std::ranges::count_if(parts, [&](const Box& other) { return other.overlaps(part.grown(1)); }), 1);
        EXPECT_EQ(std::floor(part.min.x / 215), std::floor(part.max.x / 215));
        EXPECT_TRUE(part.min.y > 0 && part.max.y < 150);
    }
    EXPECT_THAT(errorOf(laserSvgFormat.write(level, {.ballMm = 12, .sheetMm = Vec2(100, 100)})),
                HasSubstr("the largest that fits has cells of 12.74 mm"));
}

TEST(Laser, NoTwoCutsTouch) {
    for (const char* tiling : {"square", "triangle", "voronoi"}) {
        const Exported sheets = must(dxfFormat.write(scenes::generated({tiling, 4, 4, "wilson", 1, 1}),
                                                     {.wallMm = 5, .materialMm = 9}));
        std::vector<Segment> cuts;
        for (const char* name : {"base", "walls", "lid"})
            for (const Ring& ring : layerOf(sheets, name).rings)
                for (std::size_t at = 0; at < ring.size(); ++at)
                    cuts.push_back({ring[at], ring[(at + 1) % ring.size()]});
        for (const Segment& cut : cuts)
            ASSERT_EQ(std::ranges::count_if(
                          cuts, [&](const Segment& other) { return distanceBetween(cut, other) < 1e-9; }),
                      3)
                << tiling << ": a cut meets only itself and its two neighbours";
    }
}

TEST(Laser, ReportsAndEngravesLoosePiecesAndWarnsOfThinWalls) {
    Level level = scenes::openRoom(4, 3);
    const std::size_t marks = layerOf(must(dxfFormat.write(level, {})), "engraving").rings.size();
    level.maze.setOpen(level.graph().borders(CellId{5})[1].edge, false);
    const Exported sheets = must(dxfFormat.write(level, {.wallMm = 1}));
    EXPECT_THAT(
        inEnglish(sheets.warnings),
        ElementsAre(HasSubstr("too thin"),
                    HasSubstr("loose pieces in each wall layer: 1, such as the one around (2, 1.5)")));
    EXPECT_EQ(layerOf(sheets, "engraving").rings.size(), marks + 1);
}

TEST(Laser, TheDefaultsPassItsOwnChecksInHairlinesOfPureColour) {
    for (const Tiling& tiling : tilings()) {
        const Exported sheets =
            must(laserSvgFormat.write(scenes::generated({std::string(tiling.name), 4, 4}), {}));
        EXPECT_THAT(inEnglish(sheets.warnings), IsEmpty()) << tiling.name;
        EXPECT_THAT(sheets.dimensions.english(), HasSubstr("a marble of 6 mm"));
        for (const char* colour : {"000000", "ff0000", "0000ff", "00ff00"})
            EXPECT_THAT(sheets.bytes, HasSubstr(fmt::format(R"(stroke="#{}" stroke-width="0.01")", colour)));
    }
}

TEST(Laser, OpenEndsSplitTheWallLayerIntoHalvesThatScrewsHold) {
    const Level level = scenes::generated({.ends = "opposite"});
    const Exported sheets = must(dxfFormat.write(level, {.materialMm = 7, .openEnds = true}));
    EXPECT_EQ(std::ranges::count_if(layerOf(sheets, "walls").rings,
                                    [](const Ring& ring) { return signedArea(ring) > 0; }),
              2);
    EXPECT_THAT(inEnglish(sheets.warnings), testing::Not(Contains(HasSubstr("loose"))));
}

TEST(Printing, SaysWhichFittingsItCouldNotMake) {
    const Level level = scenes::generated({.width = 7, .height = 7, .ends = "centre"});
    ExportOptions options{
        .ballMm = 12, .acrossMm = 100, .tray = true, .titleStyle = TitleStyle::embossed, .openEnds = true};
    EXPECT_THAT(errorOf(stlFormat.write(level, options)), HasSubstr("no fonts"));
    options.outlineWords = [](std::string_view /*words*/) { return std::vector<Chain>(); };
    EXPECT_THAT(inEnglish(must(stlFormat.write(level, options)).warnings),
                ElementsAre(HasSubstr("no exit"), HasSubstr("no title"), HasSubstr("make the maze about 4x4"),
                            HasSubstr("no holes")));
    EXPECT_THAT(errorOf(stlFormat.write(level, {.frameMm = 4, .lid = true, .lidStyle = LidStyle::snap})),
                HasSubstr("at least 5.4 mm"));
}

TEST(Printing, ARecipeIsRefusedOnlyIfItsMazeWouldBe) {
    for (const char* tiling : {"square", "hex", "polar"}) {
        for (const char* shape : {"", "star"}) {
            const Recipe recipe{.tiling = tiling, .width = 700, .height = 600, .shape = shape};
            EXPECT_THAT(errorOf(checkExportOfRecipe(stlFormat, recipe, {.lid = true})),
                        HasSubstr("at most 20000 cells"))
                << tiling;
        }
    }
    Format exacting = stlFormat;
    static std::uint64_t limit = 0;
    exacting.admits = [](const MazeExtent& extent, const ExportOptions& /*options*/) -> Result<void> {
        if (extent.cells > limit)
            return fail("test.too-many"_id, "too many cells");
        return {};
    };
    for (const char* tiling : {"square", "triangle", "polar"}) {
        const Recipe recipe{.tiling = tiling, .width = 170, .height = 100};
        limit = must(makeBoard(recipe)).graph->cellCount();
        EXPECT_TRUE(checkExportOfRecipe(exacting, recipe, {})) << tiling;
        --limit;
        EXPECT_FALSE(checkExportOfRecipe(exacting, recipe, {})) << tiling;
    }
}

TEST(Printing, ScalesToTheMarbleAndItsClearance) {
    const Level level = scenes::generated({});
    const Exported plain = must(stlFormat.write(level, {.ballMm = 12}));
    EXPECT_EQ(plain.dimensions.english(), "The board is 174 x 174 x 11 mm, for a marble of 12 mm");
    EXPECT_THAT(inEnglish(plain.warnings), IsEmpty());
    const Exported snug = must(
        stlFormat.write(level, {.ballMm = 12, .wallMm = 2, .frameMm = 0, .clearanceMm = 1, .floorMm = 3}));
    EXPECT_EQ(snug.solid->size(), Vec3(8 * 15 + 2, 8 * 15 + 2, 3 + 0.45 * 15));
    EXPECT_THAT(inEnglish(snug.warnings), IsEmpty());
    EXPECT_EQ(must(stlFormat.write(level, {.ballMm = 12, .lid = true})).solid->size().z, 2 + 12.5)
        << "headroom";
}

TEST(Printing, NamesAMazeThatFitsTheBedWithTheSameMarble) {
    const auto warningsAt = [](int width, int height, bool lid) {
        return must(stlFormat.write(scenes::generated({.width = width, .height = height}),
                                    {.ballMm = 12, .lid = lid}))
            .warnings;
    };
    EXPECT_THAT(inEnglish(warningsAt(20, 12, false)),
                ElementsAre(HasSubstr("marble of 12 mm, make the maze about 10x6")));
    EXPECT_THAT(inEnglish(warningsAt(10, 6, false)), IsEmpty());
    EXPECT_THAT(inEnglish(warningsAt(10, 6, true)), ElementsAre(HasSubstr("do not fit the bed together")));
    EXPECT_THAT(inEnglish(warningsAt(10, 4, true)), IsEmpty());
}

TEST(Printing, NamesEveryKindOfItemThatItLeavesOut) {
    Level level = scenes::openRoom(4, 4);
    const double bare = must(stlFormat.write(level, {})).solid->volume();
    for (const ItemType& type : itemTypes()) {
        if (type.kind == ItemKind::hole || type.traits.bendsFloor)
            continue;
        level.items = {makeItem(type.kind, {2, 2})};
        if (type.patrols)
            level.items[0].patrol = {{1, 0}};
        const Exported board = must(stlFormat.write(level, {}));
        EXPECT_THAT(inEnglish(board.warnings), ElementsAre(HasSubstr(fmt::format(" {} (1)", type.name))));
        EXPECT_EQ(board.solid->volume(), bare) << type.name;
        EXPECT_THAT(must(glbFormat.write(level, {})).bytes, HasSubstr(fmt::format("\"{}_0\"", type.name)));
    }
}

TEST(Printing, WarnsOfALevelThatNeedsAJump) {
    Level level = must(blocksFormat.read("#####\n#S#E#\n#####\n")).level;
    level.items = {makeItem(ItemKind::ramp, {0.7, 0.5})};
    EXPECT_THAT(inEnglish(must(stlFormat.write(level, {})).warnings),
                ElementsAre(HasSubstr("cannot finish"), HasSubstr("ramp (1)")));
}

TEST(Printing, WarnsOfThinWallsTightDoorsAndASmallBed) {
    const Level level = scenes::generated({});
    const auto warningsOf = [&](const ExportOptions& options) {
        return must(threeMfFormat.write(level, options)).warnings;
    };
    EXPECT_THAT(inEnglish(warningsOf({.wallMm = 0.3})), ElementsAre(HasSubstr("too thin for a nozzle")));
    EXPECT_THAT(inEnglish(warningsOf({.wallMm = 3.8})), ElementsAre(HasSubstr("is 6.2 mm wide")));
    EXPECT_THAT(inEnglish(warningsOf({.cellMm = 30, .bedMm = {200, 180}})),
                ElementsAre(HasSubstr("cells of 20.68 mm")));
    EXPECT_THAT(inEnglish(warningsOf({.cellMm = 20.68, .bedMm = {200, 180}})), IsEmpty());
    EXPECT_THAT(errorOf(stlFormat.write(level, {.frameMm = 2, .lid = true})),
                HasSubstr("too narrow for screws"));
    EXPECT_THAT(errorOf(stlFormat.write(level, {.wallMm = 300})), HasSubstr("would bury cells of 10 mm"));
    EXPECT_THAT(errorOf(stlFormat.write(scenes::openRoom(501, 500), {})), HasSubstr("at most 250000 cells"));
    EXPECT_THAT(errorOf(stlFormat.write(scenes::openRoom(201, 100), {.lid = true})),
                HasSubstr("at most 20000 cells"));
}

TEST(Engines, GmeshReadsBackInBoardUnitsWithItsFloorAtZero) {
    const Mesh mesh = must(parseMesh(must(gmeshFormat.write(scenes::generated({}), {})).bytes));
    ASSERT_EQ(mesh.parts.size(), 2);
    const MeshPart& walls = mesh.parts[1];
    EXPECT_NEAR(std::ranges::min(walls.positions, {}, [](Vec3 at) { return at.z; }).z, 0, 1e-6);
    EXPECT_NEAR(std::ranges::max(walls.positions, {}, [](Vec3 at) { return at.z; }).z, 0.45, 1e-6);
    EXPECT_NEAR(std::ranges::max(walls.positions, {}, [](Vec3 at) { return at.x; }).x, 8.35, 1e-3);
    EXPECT_EQ(walls.normals.size(), walls.positions.size());
}

} // namespace
} // namespace roulis
