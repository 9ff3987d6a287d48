// SVG, DXF and PDF, and Roulis' own exports read back.
#include "app/reading/vector/plain_svg.h"
#include "app/reading/vector/svg_art.h"
#include "core/base/text.h"
#include "core/formats/reading/dxf_lines.h"
#include "tests/reading/readings.h"

#include <array>
#include <cmath>
#include <utility>

namespace roulis::scenes {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string exportedAs(const Level& level, std::string_view format, const ExportOptions& options) {
    return findNamed(allFormats(), format, "format").value()->write(level, options).value().bytes;
}

std::string svgAround(const std::string& elements) {
    return R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 12 9">)" + elements + "</svg>";
}

TEST(PaperExports, ReadBackWithTheirTitleAndSolutionOnThem) {
    for (const char* tiling : {"square", "hex", "triangle", "round"}) {
        Level level = mazeToDraw(tiling, 10, 8, "farthest");
        level.parameters.title = "The Little Labyrinth";
        for (const char* format : {"svg", "png"}) {
            const auto read = readingOf(exportedAs(level, format, {.solution = true, .dotsPerInch = 120}));
            ASSERT_TRUE(isSameMaze(read, level)) << tiling << ' ' << format;
            EXPECT_EQ(read->level.parameters.title, level.parameters.title);
        }
    }
}

TEST(PaperExports, AnSvgOfABoardThatIsNotFlatSaysWhyItDoesNotReadBack) {
    for (const auto& [recipe, named] :
         {std::pair(Recipe{.width = 6, .height = 6, .seed = 1, .weave = 1},
                    "a drawing of a maze with bridges"),
          {{.width = 4, .height = 4, .seed = 1, .floors = 2}, "a drawing of a maze of several floors"},
          {{.width = 2, .height = 2, .seed = 1, .surface = "cube"}, "a drawing of a maze on a cube"},
          {{.width = 6, .height = 4, .seed = 1, .surface = "cylinder"},
           "a drawing of a maze on a cylinder"}}) {
        const auto read = readingOf(exportedAs(generateLevel(recipe).value(), "svg", {}));
        EXPECT_THAT(read ? read->warnings.at(0).english() : read.error().message, HasSubstr(named));
        EXPECT_FALSE(read && read->reading.sure) << named;
    }
}

TEST(PaperExports, AShapedMazeReadsBackFromAPdfWithAHeatMap) {
    const Level level = generateLevel({.tiling = "hex", .width = 14, .height = 14, .shape = "ring"}).value();
    const std::string pdf = exportedAs(level, "pdf", {.solution = true, .heatMap = true});
    EXPECT_TRUE(isSameMaze(readingOf(pdf), level));
    EXPECT_THAT(refusalOf(pdf.substr(0, 100)), HasSubstr("the PDF is damaged"));
}

TEST(Svg, CopiesGroupsTransformsAndStylesAreFollowed) {
    const Level level = mazeToDraw("square");
    std::string elements = R"x(<style>.wall{stroke:rgba(20,20,20,1);stroke-width:.1}</style>
                              <rect x="-1" y="-1" width="100%" height="100%" fill="ivory"/>
                              <g transform="matrix(1 0 0 -1 0 7)" class="wall">)x";
    for (const EdgeId edge : level.graph().edges()) {
        const Segment side = level.graph().segment(edge);
        if (!level.maze.isOpen(edge))
            elements += fmt::format(R"x(<use href="#wall" transform="translate({} {}) rotate({})"/>)x",
                                    side.middle().x, side.middle().y, side.from.x == side.to.x ? 90 : 0);
    }
    for (const auto& [at, colour] :
         {std::pair(startPoint(level), "green"), std::pair(goalPoints(level)[0], "hsl(0,90%,50%)")})
        elements +=
            fmt::format(R"(<circle cx="{}" cy="{}" r=".25" stroke="none" fill="{}"/>)", at.x, at.y, colour);
    elements += R"(</g><text y="4">A caption</text><defs><path id="wall" d="M-.5 0h1"/></defs>)";
    EXPECT_TRUE(isSameMaze(readingOf(svgAround(elements)), level));
}

TEST(Svg, NothingThatItRefersToReachesTheRenderer) {
    const std::string svg =
        R"(<?xml-stylesheet href="other.css"?>)" +
        svgAround(
            R"x(<style>@import url(other.css); path{fill:url(other.svg#a)}</style><image href="other.png"/>
                     <use href="other.svg#a"/><path d="M0 0H9" stroke="black" style="filter:url(other.svg#b)"/>)x");
    const std::string plain = plainSvgOf(svg).value().text.toStdString();
    EXPECT_THAT(plain, HasSubstr("M0 0H9"));
    EXPECT_THAT(plain, Not(HasSubstr("other")));
    EXPECT_THAT(refusalOf(svgAround(R"(<image href="other.png"/>)")),
                HasSubstr("a picture inside it is not opened"));
}

TEST(Svg, EndlessCopiesAndBrokenFilesAreRefused) {
    EXPECT_THAT(refusalOf(svgAround(R"(<g id="a"><use href="#a"/></g>)")), HasSubstr("too large"));
    EXPECT_THAT(refusalOf("<svg>\n<path d='M0 0"), HasSubstr("line 2: the SVG is damaged"));
}

TEST(Svg, AMangledFileGivesAnErrorOrShapesThatCanBePainted) {
    const std::string sound = svgAround(
        R"x(<style>@media x{a{b:c}} .a{stroke:rgb(1,2,3)}</style><symbol id="s" viewBox="0 0 1 1">
            <path d="M0 0h1v2a1 1 0 0 1 2 2c1 1 2 2 3 1z" class="a"/></symbol><g transform="scale(2) rotate(9)">
            <use href="#s" x="1" width="3" height="3"/></g><rect width="50%" height="3" rx="1"/>)x");
    const std::array<std::string_view, 8> scraps{"", "-", "1e308", "(", "#s", "9999999", "<g>", "\""};
    const QtMessageHandler before =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    std::size_t drawn = 0;
    for (std::size_t at = 0; at < sound.size() * scraps.size(); ++at) {
        const Result<VectorArt> art =
            artOfSvg(std::string(sound).replace(at / scraps.size(), 1, scraps[at % scraps.size()]));
        for (const VectorShape& shape : art.value_or(VectorArt{}).shapes) {
            EXPECT_TRUE(std::isfinite(shape.path.boundingRect().width() + shape.width)) << at;
            ++drawn;
        }
    }
    qInstallMessageHandler(before);
    EXPECT_GT(drawn, sound.size());
}

/// A line or an arc for each wall, in a block that is inserted at twice its size.
std::string dxfOf(const Level& level) {
    std::string dxf = "0\nSECTION\n2\nBLOCKS\n0\nBLOCK\n2\nmaze\n";
    const Sketch sketch = sketchOf(level);
    for (const EdgeId edge : sketch.lattice->graph().edges()) {
        if (sketch.lattice->isOpen(edge))
            continue;
        const Curve wall =
            sketch.curveOf(edge).bulge < 0 ? sketch.curveOf(edge).reversed() : sketch.curveOf(edge);
        const auto degreesTo = [](Vec2 point) { return std::atan2(point.y, point.x) * 90 / std::acos(0.0); };
        if (index(edge) % 2 == 0)
            dxf += fmt::format("0\nLWPOLYLINE\n10\n{}\n20\n{}\n42\n{}\n10\n{}\n20\n{}\n", wall.from.x,
                               wall.from.y, wall.bulge, wall.to.x, wall.to.y);
        else if (wall.isStraight())
            dxf += fmt::format("0\nLINE\n10\n{}\n20\n{}\n11\n{}\n21\n{}\n", wall.from.x, wall.from.y,
                               wall.to.x, wall.to.y);
        else
            dxf += fmt::format("0\nARC\n40\n{}\n50\n{}\n51\n{}\n", wall.radius(), degreesTo(wall.from),
                               degreesTo(wall.to));
    }
    for (const auto& [at, colour] : {std::pair(sketch.start, 3), std::pair(sketch.goals[0], 1)})
        dxf += fmt::format("0\nCIRCLE\n62\n{}\n10\n{}\n20\n{}\n40\n0.25\n", colour, at.x, at.y);
    return dxf + "0\nENDBLK\n0\nENDSEC\n0\nSECTION\n2\nENTITIES\n0\nINSERT\n2\nmaze\n10\n50\n41\n2\n42\n2\n0"
                 "\nENDSEC\n0\nEOF\n";
}

TEST(Dxf, LinesArcsAndPolylinesInABlockBecomeALattice) {
    for (const char* tiling : {"hex", "round"}) {
        const Level level = mazeToDraw(tiling, 10, 10, "farthest");
        EXPECT_TRUE(isSameMaze(readingOf(dxfOf(level)), level)) << tiling;
    }
}

TEST(Dxf, ALasersSheetGivesTheMazeWithItsEngravedEnds) {
    for (const Level& level : {mazeToDraw("square"), mazeToDraw("square", 3, 2), mazeToDraw("hex", 3, 3),
                               mazeToDraw("triangle", 4, 2)})
        EXPECT_TRUE(isSameMaze(readingOf(exportedAs(level, "dxf", {})), level)) << level.graph().cellCount();
}

TEST(Dxf, TheOutlinesOfWallsAreFilledIn) {
    const Level level = mazeToDraw("square");
    std::string dxf = exportedAs(level, "dxf", {});
    // With its layer switched off, nothing is engraved.
    const std::string shown = "engraving\n 70\n0\n";
    dxf.replace(dxf.find(shown), shown.size(), "engraving\n 70\n1\n");
    EXPECT_EQ(readingOf(dxf).value().level.maze, level.maze);
}

TEST(Dxf, ASplineFollowsItsWeightsAndKnots) {
    const auto linesOf = [](const std::string& spline) {
        return parseDxfLines("0\nSECTION\n2\nENTITIES\n0\nSPLINE\n" + spline + "0\nENDSEC\n").value();
    };
    // Half a circle, as two rational arcs.
    std::string groups;
    for (const int knot : {0, 0, 0, 1, 1, 3, 3, 3})
        groups += fmt::format("40\n{}\n", knot);
    for (const Vec2 point : {Vec2(1, 0), Vec2(1, 1), Vec2(0, 1), Vec2(-1, 1), Vec2(-1, 0)})
        groups += fmt::format("10\n{}\n20\n{}\n41\n{}\n", point.x, point.y, 1 / length(point));
    const std::vector<Vec2> points = linesOf(groups).lines.at(0).points;
    EXPECT_GT(points.size(), 16);
    EXPECT_LT(distance(points.front(), Vec2(1, 0)) + distance(points.back(), Vec2(-1, 0)), 1e-12);
    for (const Vec2 point : points)
        EXPECT_NEAR(length(point), 1, 1e-12);
    EXPECT_EQ(linesOf("11\n0\n21\n0\n11\n2\n21\n1\n").lines.at(0).points, (std::vector{Vec2(0), Vec2(2, 1)}));
    EXPECT_EQ(linesOf(groups + "40\n2\n").skipped, 1);
}

TEST(Dxf, FaultsAreNamed) {
    const std::string start = "0\nSECTION\n2\nENTITIES\n0\nLINE\n";
    EXPECT_THAT(refusalOf(start + "10\nten\n"), HasSubstr("line 8: "));
    EXPECT_THAT(refusalOf(start), HasSubstr("cut off"));
    EXPECT_THAT(refusalOf("AutoCAD Binary DXF\r\n"), HasSubstr("save it as text"));
    EXPECT_THAT(refusalOf("0\nSECTION\n2\nBLOCKS\n0\nBLOCK\n2\na\n0\nINSERT\n2\na\n0\nENDBLK\n0\nENDSEC\n" +
                          start + "0\nINSERT\n2\na\n0\nENDSEC\n"),
                HasSubstr("too large"));
}

/// The first of the inner walls has a style of its own.
std::string svgWallsOf(const Level& level, std::string firstStyle = "") {
    std::string elements;
    for (const EdgeId edge : level.graph().edges()) {
        const Segment side = level.graph().segment(edge);
        if (!level.maze.isOpen(edge))
            elements +=
                fmt::format(R"(<path d="M{} {}L{} {}" stroke="black" stroke-width=".1" {}/>)", side.from.x,
                            7 - side.from.y, side.to.x, 7 - side.to.y,
                            level.graph().edge(edge).onOutline() ? "" : std::exchange(firstStyle, ""));
    }
    return elements;
}

TEST(Svg, ADashedLineIsADoubtOnlyWhereItCouldBeAWall) {
    const Level level = mazeToDraw("square");
    const LoadedLevel read = readingOf(svgAround(svgWallsOf(level, R"(stroke-dasharray=".2 .1")"))).value();
    EXPECT_THAT(warningsOf(read), HasSubstr("dashed lines"));
    EXPECT_EQ(read.reading.doubtfulWalls.size(), 1);
    const std::string under =
        R"(<path d="M0 0H9" stroke="black" stroke-width=".1" stroke-dasharray=".2 .1"/>)";
    EXPECT_EQ(warningsOf(readingOf(svgAround(svgWallsOf(level) + under)).value()), "");
}

TEST(Svg, TextNamesTheEnds) {
    const std::string labels = R"(<g font-size=".6"><text x="2.3" y="1.7">E</text>
                                  <text x="6.5" y="5.7" style="text-anchor:middle"><tspan>S</tspan></text></g>)";
    const LoadedLevel read = readingOf(svgAround(svgWallsOf(mazeToDraw("square")) + labels)).value();
    EXPECT_EQ(warningsOf(read), "");
    EXPECT_EQ(read.reading.endsFrom, EndsFrom::marks);
    EXPECT_EQ(startPoint(read.level), Vec2(6.5, 1.5));
    EXPECT_EQ(goalPoints(read.level), std::vector{Vec2(2.5, 5.5)});
}

TEST(PaperExports, CellsThatAreReadAsSeveralTrianglesAreWarnedOf) {
    for (const char* tiling : {"rhombille", "snub-hex"})
        EXPECT_THAT(warningsOf(readingOf(exportedAs(mazeToDraw(tiling, 10, 8), "svg", {})).value()),
                    HasSubstr("read as triangles"))
            << tiling;
}

TEST(PaperExports, TinyMazesReadBack) {
    std::uint64_t seed = 0;
    for (const char* tiling : {"square", "hex", "triangle"}) {
        for (const auto& [width, height] : {std::pair(2, 1), {2, 2}, {3, 3}, {4, 2}, {5, 4}}) {
            for (const double braid : {0, 1}) {
                Level level =
                    generateLevel(
                        {.tiling = tiling, .width = width, .height = height, .seed = ++seed, .braid = braid})
                        .value();
                level.parameters.title = "A Tiny One";
                const char* format = seed % 11 == 0 ? "pdf" : seed % 3 == 0 ? "png" : "svg";
                EXPECT_TRUE(isSameMaze(readingOf(exportedAs(level, format, {.solution = true})), level))
                    << tiling << ' ' << width << 'x' << height << ", seed " << seed;
            }
        }
    }
}

TEST(PaperExports, TheGreySeamBetweenADotAndTheSolutionIsNoWall) {
    for (const std::uint64_t seed : {112, 113, 114}) {
        const Level level =
            generateLevel({.tiling = "hex", .width = 2, .height = 2, .seed = seed, .braid = 1}).value();
        EXPECT_TRUE(isSameMaze(readingOf(exportedAs(level, "png", {.solution = true})), level)) << seed;
    }
}

TEST(PaperExports, ASmallMazeWithFewWallsReadsBack) {
    const Level level =
        generateLevel({.tiling = "triangle", .width = 9, .height = 5, .seed = 91, .braid = 1}).value();
    for (const char* format : {"svg", "png"})
        EXPECT_TRUE(isSameMaze(readingOf(exportedAs(level, format, {.dotsPerInch = 120})), level)) << format;
}

} // namespace
} // namespace roulis::scenes
