#include "core/formats/formats.h"
#include "core/level/reach/way.h"
#include "core/maze/routes.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/scratch.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using scenes::errorOf;
using scenes::inEnglish;
using scenes::must;
using testing::ElementsAre;
using testing::HasSubstr;

Result<LoadedLevel> load(const std::string& bytes, const std::string& name = "maze.dat") {
    const scenes::Scratch scratch;
    return loadLevel(coreFormats(), scratch.write(name, bytes));
}

std::string written(const Format& format, const Level& level) {
    return must(format.write(level, {})).bytes;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

/// The middles of the doors, in cells from the bottom left.
std::vector<std::pair<double, double>> doorsOf(const Level& level) {
    std::vector<std::pair<double, double>> doors;
    for (const EdgeId door : level.maze.doors().members())
        doors.emplace_back(level.graph().segment(door).middle().x, level.graph().segment(door).middle().y);
    std::ranges::sort(doors);
    return doors;
}

// One lopsided maze of 3x2 cells, typed out in each format.
const std::string posts = "+---+---+---+\n"
                          "|       | G |\n"
                          "+   +   +   +\n"
                          "| S |       |\n"
                          "+---+---+---+\n";
const std::string numbers = "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 0 1 1\n1 1 1 1 0 0\n2 0 0 1 1 0\n2 1 1 1 0 1\n";
const std::string blocks = "#######\n#   #E#\n# # # #\n#S#   #\n#######\n";
const std::string octile = "type octile\nheight 3\nwidth 4\nmap\n.G@T\n@SOW\n@...\n";
const std::string points = "[[1, 1, 1, 1],\n [1, \"r\", 0, 1],\n [1, 1, \"g\", 1],\n [1, 1, 1, 1]]\n";

TEST(Importing, NorthIsUpInEveryFormatOfThinWalls) {
    for (const std::string& text : {posts, numbers, blocks}) {
        const Level level = must(load(text)).level;
        EXPECT_THAT(doorsOf(level), ElementsAre(std::pair(0.5, 1), std::pair(1, 1.5), std::pair(1.5, 1),
                                                std::pair(2, 0.5), std::pair(2.5, 1)))
            << text;
        EXPECT_EQ(level.start, CellId{0});
    }
    EXPECT_THAT(must(load(posts)).level.goals, ElementsAre(CellId{5}));
    EXPECT_THAT(must(load(blocks)).level.goals, ElementsAre(CellId{5}));
    EXPECT_THAT(must(load(numbers)).level.goals, ElementsAre(CellId{1}, CellId{4})) << "the middle";
}

TEST(Importing, EveryFreeTileIsACell) {
    const Level map = must(load(octile)).level;
    EXPECT_EQ(map.graph().cellCount(), 6);
    EXPECT_EQ(map.graph().anchor(map.start), Vec2(3.5, 0.5));
    EXPECT_EQ(map.graph().anchor(map.goals.at(0)), Vec2(0.5, 2.5)) << "G and S are terrain";
    const Level robot = must(load(points)).level;
    EXPECT_EQ(robot.graph().anchor(robot.start), Vec2(1.5, 2.5));
    EXPECT_EQ(robot.graph().anchor(robot.goals.at(0)), Vec2(2.5, 1.5));
    EXPECT_EQ(must(load("####\n#  #\n## #\n####\n")).level.graph().cellCount(), 3);
}

TEST(Importing, BinaryMazGoesUpEachColumnInTurn) {
    std::string bytes(256, '\x0F');
    bytes[16 * 2 + 5] = 15 - 2; // (2, 5) is open to the east,
    bytes[16 * 3 + 5] = 15 - 8; // and (3, 5) to the west.
    const Level level = must(load(bytes)).level;
    EXPECT_THAT(doorsOf(level), ElementsAre(std::pair(3, 5.5)));
    EXPECT_THAT(level.goals, ElementsAre(CellId{119}, CellId{120}, CellId{135}, CellId{136}));
    EXPECT_EQ(written(mazFormat, level), bytes);

    EXPECT_THAT(errorOf(load(bytes.substr(1), "a.maz")), HasSubstr("this one has 255"));
    bytes[16 * 3 + 5] = 15;
    EXPECT_THAT(errorOf(load(bytes)), HasSubstr("byte 37: cell (2, 5) has no wall to the east"));
}

TEST(Importing, TheContentDecidesAndTheExtensionDoesNot) {
    for (const char* name : {"a.maz", "a.MAP", "a.txt", "a.json", "a.roulis"})
        for (const auto& [text, format] : {std::pair(posts, "micromouse"),
                                           {numbers, "num"},
                                           {blocks, "blocks"},
                                           {octile, "movingai"},
                                           {points, "pointmaze"}})
            EXPECT_EQ(must(load(text, name)).format->name, format);
}

TEST(Importing, HowAFileWasSavedChangesNothing) {
    for (const std::string& text : {posts, numbers, blocks, octile, points}) {
        const Level clean = must(load(text)).level;
        for (const std::string& variant :
             {replaced(text, "\n", "\r\n"), replaced(text, "\n", "\r"), "\xEF\xBB\xBF" + text,
              replaced(text, "\n", "  \t\n"), replaced(text, "\n", "\n\n"), "\n \n" + text + "\n\n",
              text.substr(0, text.size() - 1), "Finals 2019 - maze 1\n" + text, "# Maze 2\n\n" + text,
              "2016 APEC 16 x 16\n" + text, "######## My maze ########\n" + text, "#### MAZE ####\n" + text,
              "[draft] 迷路\n" + text, "MAZE\n====\n" + text, "Maze\n----\n" + text, "16 16\n" + text}) {
            const auto loaded = load(variant);
            EXPECT_TRUE(loaded && loaded->level == clean)
                << variant << (loaded ? "" : loaded.error().message);
        }
    }
    EXPECT_TRUE(must(load("[[1,1,1,1],[1,R,0,1],[1,1,'g',1,],[1,1,1,1],]")).level ==
                must(load(points)).level);
}

TEST(Importing, ARaggedOrContradictoryFileIsRefusedWithItsPlace) {
    for (const auto& [text, message] : std::initializer_list<std::pair<std::string, std::string>>{
             {replaced(posts, "| S |  ", "| S | "), "line 4, column 13: this row has 12 characters"},
             {replaced(posts, "+   +   +   +", "+   +-  +   +"), "line 3, column 6"},
             {replaced(posts, "G", "S"), "line 4, column 3: a second start"},
             {posts.substr(14), "line 1, column 1"},
             {posts.substr(0, 56), "line 4, column 1: the maze must end"},
             {replaced(numbers, "1 0 0 0 1 1", "1 0 0 0 1 0"),
              "line 3, column 11: cell (1, 0) has no wall to the west"},
             {replaced(numbers, "1 0 0 0 1 1", "1 0 0 2 1 1"), "line 3, column 7"},
             {replaced(numbers, "1 0 0 0 1 1", "1 0 0 0 1"), "line 3, column 10: expected the 6 numbers"},
             {replaced(numbers, "1 0 0 0 1 1\n", ""), "without cell (1, 0)"},
             {numbers + "0 0 0 1 1 1\n", "line 7, column 1: cell (0, 0) is already on line 1"},
             {numbers + "4000000 4000000 1 1 1 1\n", "line 7, column 1: 4000001x4000001 is too large"},
             {blocks.substr(1), "line 1, column 7: this row has 6 characters"},
             {"###\n###\n", "no free tiles"},
             {replaced(octile, "height 3", "height 4"),
              "line 7, column 1: the height is 4, but the map has 3 rows"},
             {replaced(octile, "@SOW", "@SO"), "line 6, column 4"},
             {replaced(octile, "width 4", "width 99999999999"), "too large"},
             {replaced(points, "\"r\", 0", "\"r\""), "line 2, column 2: this row has 3 tiles"},
             {points.substr(0, 14), "line 1, column 15: expected '['"},
             {"\xFF\xFE#", "UTF-16"}}) {
        const auto loaded = load(text);
        EXPECT_THAT(loaded ? "" : loaded.error().message, HasSubstr(message)) << text;
    }
}

TEST(Importing, AFormatThatIsAskedForByNameKeepsToItsSyntax) {
    for (const auto& [text, format, message] : std::initializer_list<std::array<std::string, 3>>{
             {replaced(posts, "| S |       |", "| S |"), "micromouse", "line 4, column 6"},
             {replaced(posts, "+   +   +   +", "+   +   *   +"), "micromouse",
              "line 3, column 9: expected a post"},
             {"###x###" + blocks.substr(7), "blocks", "line 1, column 4"},
             {replaced(blocks, "E", "é"), "blocks", "line 2, column 6: expected"},
             {replaced(points, "\"g\"", "2"), "pointmaze", "line 3, column 9"}}) {
        EXPECT_THAT(errorOf(readMaze(coreFormats(), text, "", {.readAs = format})), HasSubstr(message));
        EXPECT_TRUE(load(text)) << text;
    }
}

TEST(Importing, TextLongerThanAnyLevelIsRefusedBeforeItIsSplit) {
    const std::size_t tooManyLines = 9'000'001;
    for (const auto& [format, text] : {std::pair(&blocksFormat, blocks),
                                       {&micromouseFormat, posts},
                                       {&numFormat, numbers},
                                       {&movingAiFormat, octile},
                                       {&pointMazeFormat, points}})
        EXPECT_THAT(errorOf(format->read(text + std::string(tooManyLines, '\n'))),
                    HasSubstr("at most 9000000 lines"));
    EXPECT_THAT(errorOf(blocksFormat.read(std::string((128 << 20) + 1, '#'))), HasSubstr("at most 128 MiB"));
    EXPECT_THAT(errorOf(pointMazeFormat.read("[[" + std::string(8 * maxCells + 1, ','))),
                HasSubstr("too long"));
    EXPECT_THAT(errorOf(numFormat.read("0 0 1 1 1 1 1 1 1")),
                HasSubstr("column 13: expected the 6 numbers X Y N E S W, found more"));
}

TEST(Importing, AFormatWithoutMarksSaysThatTheyAreLost) {
    for (const Format* format : {&movingAiFormat, &numFormat})
        EXPECT_THAT(inEnglish(must(format->write(must(load(posts)).level, {})).warnings),
                    ElementsAre(HasSubstr("no marks")));
}

TEST(Importing, GapsInTheBorderAndUnknownWallsAreClosedWithAWarning) {
    EXPECT_THAT(inEnglish(must(load(replaced(posts, "| S |       |", "| S |        "))).warnings),
                ElementsAre(HasSubstr("gaps in the border")));
    const LoadedLevel unknown = must(load(replaced(posts, "+   +   +   +", "+   + . +   +")));
    EXPECT_THAT(inEnglish(unknown.warnings), ElementsAre(HasSubstr("unknown walls")));
    EXPECT_TRUE(solution(unknown.level).empty());
    const Level marked = must(load("#####E#\n#   # #\n# # # #\nS #   #\n#######\n")).level;
    EXPECT_TRUE(marked == must(load(blocks)).level);
}

TEST(Importing, WithoutMarksTheEndsAreFarthestApartEvenAmongLoops) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const Level braided = scenes::generated({.width = 7, .height = 5, .seed = seed, .braid = 1});
        const Level level =
            must(load(replaced(replaced(written(blocksFormat, braided), "S", " "), "E", " "))).level;
        std::uint32_t longest = 0;
        for (const CellId cell : level.graph().cells())
            longest = std::max(longest, std::ranges::max(distancesFrom(level.maze, cell)));
        EXPECT_EQ(solution(level).size() - 1, longest) << "seed " << seed;
    }
    EXPECT_EQ(solution(must(load("..#....\n#######\n")).level).size(), 4) << "in the largest part";
}

TEST(Importing, AnAsymmetricMazeGoesRoundEveryFormat) {
    const Level first = scenes::generated({.width = 16, .height = 16, .seed = 5, .braid = 0.3});
    Level level = first;
    for (const Format* format : {&graphFormat, &blocksFormat, &micromouseFormat, &numFormat, &mazFormat}) {
        level = must(load(written(*format, level))).level;
        EXPECT_EQ(doorsOf(level), doorsOf(first)) << format->name;
        if (format != &numFormat && format != &mazFormat) {
            EXPECT_TRUE(level.start == first.start && level.goals == first.goals) << format->name;
        }
    }
    // These two make a cell of each door, once: after that the tiles stay as they are.
    for (const Format* format : {&pointMazeFormat, &movingAiFormat, &pointMazeFormat, &blocksFormat})
        level = must(load(written(*format, level))).level;
    EXPECT_EQ(doorsOf(level), doorsOf(first));
}

TEST(Importing, GridFormatsRefuseOtherTilings) {
    const Level hex = scenes::generated({"hex"});
    for (const Format* format :
         {&blocksFormat, &micromouseFormat, &numFormat, &mazFormat, &movingAiFormat, &pointMazeFormat})
        EXPECT_THAT(errorOf(format->write(hex, {})), HasSubstr("square grid"));
    EXPECT_THAT(errorOf(mazFormat.write(scenes::generated({}), {})), HasSubstr("not 8x8"));
}

const std::string twoCells = R"({"format": "roulis-graph", "version": 1,
 "vertices": [[0,0], [1,0], [2,0], [0,1], [1,1], [2,1]], "cells": [[1,2,5,4], [0,1,4,3]],
 "edges": [{"v": [1,4], "cells": [0,1], "open": true}, {"v": [0,1], "cells": [1,-1], "open": false}],
 "start": 0, "goals": [1]})";

TEST(GraphFormat, KeepsTheOrderOfCellsAndClosesWhatIsNotListed) {
    const Level level = must(load(twoCells)).level;
    EXPECT_EQ(level.graph().anchor(level.start), Vec2(1.5, 0.5));
    EXPECT_THAT(doorsOf(level), ElementsAre(std::pair(1, 0.5)));
    EXPECT_EQ(written(blocksFormat, level), "#####\n#E S#\n#####\n");
    EXPECT_TRUE(must(load("\xEF\xBB\xBF" + replaced(twoCells, "\n", "\r\n"))).level == level);
}

TEST(GraphFormat, GoesRoundOnAnyTiling) {
    for (const char* tiling : {"hex", "polar", "penrose", "voronoi"}) {
        const Level level = scenes::generated({tiling, 6, 5});
        const Level again = must(load(written(graphFormat, level))).level;
        EXPECT_EQ(hashMaze(again.maze), hashMaze(level.maze)) << tiling;
        EXPECT_EQ(solution(again), solution(level)) << tiling;
    }
}

TEST(GraphFormat, NamesThePlaceOfAFault) {
    for (const auto& [from, to, message] : std::initializer_list<std::array<std::string, 3>>{
             {"[1,4]", "[1,5]", "edges[0]: cells 0 and 1 share no border"},
             {"[1,4]", "[1]", "edges[0].v: expected two numbers"},
             {R"([0,1], "cells": [1,-1])", R"([4,1], "cells": [1,0])",
              "edges[1]: this edge is listed as both"},
             {R"("goals": [1])", R"("goals": [2])", "goals[0]"},
             {R"("version": 1)", R"("version": 2)", "sheets"},
             {R"("version": 1)", R"("version": 3)", "version"}})
        EXPECT_THAT(errorOf(load(replaced(twoCells, from, to))), HasSubstr(message));
}

} // namespace
} // namespace roulis
