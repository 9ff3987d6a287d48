#include "core/base/text.h"
#include "core/level/reach/way.h"
#include "tests/core/formats/typed_mazes.h"

namespace roulis::typed {
namespace {

using scenes::errorOf;
using scenes::must;
using testing::ElementsAre;
using testing::HasSubstr;

std::string inHashes(const Rows& tiles) {
    return spelt(tiles, {"#", " ", "S", "E"});
}

std::string withPosts(const Rows& tiles, int dashes, const std::string& post = "+") {
    return drawn(tiles, [&](int x, int y) {
        const char tile = tiles[y][x];
        if (x % 2 == 0)
            return y % 2 == 0 ? post : std::string(tile == '#' ? "|" : " ");
        return tile == '#' ? std::string(dashes, '-') : fmt::format("{:^{}}", tile, dashes);
    });
}

std::string withUnderscores(const Rows& tiles) {
    return drawn(
        tiles,
        [&](int x, int y) {
            if (x % 2 == 1)
                return tiles[y][x] == '#' ? "_" : " ";
            return y > 0 && tiles[y - 1][x] == '#' ? "|" : " ";
        },
        2);
}

std::string withBoxes(const Rows& tiles, int step) {
    const Rows posts{" ", "╵", "╶", "└", "╷", "│", "┌", "├", "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
    return drawn(
        tiles,
        [&](int x, int y) {
            if (x % 2 == 0 && y % 2 == 0)
                return posts[wallsRound(tiles, x, y)];
            return tiles[y][x] != '#' ? std::string{tiles[y][x]} : posts[x % 2 == 0 ? 5 : 10];
        },
        step);
}

std::string eachLine(const std::string& text, const std::function<std::string(std::string)>& change) {
    std::string changed;
    for (const std::string_view line : splitLines(text))
        changed += change(std::string(line)) + '\n';
    return changed;
}

TEST(TextReading, AnyCharacterMayBeWallAndTheUsualLettersAreTheEnds) {
    for (const Rows& words : {Rows{"#", " ", "A", "B"},
                              {"#", ".", "s", "e"},
                              {"%", " ", "P", "."},
                              {"X", " ", "S", "F"},
                              {"@", ".", "S", "G"},
                              {"*", " ", "S", "E"},
                              {"1", "0", "2", "3"},
                              {"0", "1", "S", "E"},
                              {"0", " ", "S", "E"},
                              {"w", "c", "S", "E"},
                              {"█", " ", "S", "E"},
                              {"██", "  ", "S ", "E "},
                              {"##", "  ", "SS", "EE"},
                              {"⬛", "⬜", "🐭", "🧀"},
                              {"\xDB", " ", "S", "E"}})
        for (const char* between : {"", " "})
            if (words[1].size() != 2 || *between == '\0')
                expectStyle([&](const Rows& tiles) { return spelt(tiles, words, between); });
}

TEST(TextReading, CellsMayBeWiderThanWallsAndTheBorderThicker) {
    expectStyle([](const Rows& tiles) {
        return drawn(tiles, [&](int x, int y) { return std::string(x % 2 == 0 ? 1 : 3, tiles[y][x]); });
    });
    expectStyle(
        [](const Rows& tiles) {
            return spelt(tiles, {"X", " ", "S", "E"}, "", "", "X") + std::string(20, 'X');
        },
        {Showing::marks});
}

TEST(TextReading, LinesMayHaveAnySpacing) {
    for (int dashes = 1; dashes <= 5; ++dashes)
        for (const char* post : {"+", "o", " "})
            expectStyle([&](const Rows& tiles) { return withPosts(tiles, dashes, post); });
    expectStyle([](const Rows& tiles) { return withBoxes(tiles, 1); });
    expectStyle([](const Rows& tiles) { return withBoxes(tiles, 2); },
                {Showing::gapsDown, Showing::gapsAcross});
    expectStyle(withUnderscores, {Showing::gapsDown, Showing::gapsAcross});
}

TEST(TextReading, CellsThatWereTypedByHandMayDifferInSize) {
    expectStyle([](const Rows& tiles) {
        return eachLine(withPosts(tiles, 3), [](std::string line) { return line.insert(17, 2, line[17]); });
    });
}

TEST(TextReading, HalfBlocksHoldTwoRowsALine) {
    const auto write = [](const Rows& tiles) {
        return drawn(
            tiles,
            [&](int x, int y) {
                return Rows{" ", "▀", "▄",
                            "█"}[(tiles[y][x] == '#' ? 1 : 0) + (wallsRound(tiles, x, y) & 4) / 2];
            },
            2);
    };
    expectStyle(write, {Showing::gapsDown, Showing::gapsAcross});
}

TEST(TextReading, WhatSurroundsAMazeChangesNothing) {
    using Change = std::function<std::string(const std::string&)>;
    const std::vector<Change> changes{
        [](const std::string& text) { return "13 19\n" + text; },
        [](const std::string& text) { return "Maze 3\n------\n" + text + "Solved in 12 steps\n"; },
        [](const std::string& text) {
            return "# Solver\n\nIt's this:\n\n```text\n" + text + "```\n\n- one\n- two\n";
        },
        [](const std::string& text) { return "MAZE = \"\"\"\n" + text + "\"\"\"\nprint(MAZE)\n"; },
        [](const std::string& text) {
            return eachLine(text, [](const std::string& line) { return "\t" + line; });
        },
        [](const std::string& text) {
            return eachLine(text, [](const std::string& line) { return "> " + line; });
        },
        [](const std::string& text) {
            return eachLine(text, [](const std::string& line) { return line + "\r\n"; });
        },
        [](const std::string& text) {
            return eachLine(
                text, [](const std::string& line) { return line.substr(0, line.find_last_not_of(' ') + 1); });
        }};
    for (const Change& change : changes) {
        expectStyle([&](const Rows& tiles) { return change(inHashes(tiles)); });
        expectStyle([&](const Rows& tiles) { return change(spelt(tiles, {"1", "0", "S", "E"}, " ")); });
        expectStyle([&](const Rows& tiles) { return change(withPosts(tiles, 2)); });
        expectStyle([&](const Rows& tiles) { return change(withUnderscores(tiles)); }, {Showing::gapsDown});
    }
}

TEST(TextReading, ARowOfNothingButSpacesIsARow) {
    for (const std::string blank : {"       ", ""}) {
        const LoadedLevel loaded =
            must(read("#######\n# # # #\n# # # #\n" + blank + "\n### # #\n#   # #\n#######\n"));
        EXPECT_EQ(loaded.reading.rows, 3);
        EXPECT_EQ(startPoint(loaded.level), Vec2(0.5, 1.5));
        EXPECT_THAT(goalPoints(loaded.level), ElementsAre(Vec2(2.5, 1.5)));
    }
}

TEST(TextReading, AMapThatIsNoLatticeHasACellForEachTileAndItsEndsAtTheGaps) {
    const LoadedLevel loaded = must(read("XXXXXXXX\n   XX  X\nXX  X XX\nXXX    X\nXXXXXX X\n"));
    EXPECT_EQ(loaded.reading.readAs, "tiles");
    EXPECT_EQ(loaded.level.graph().cellCount(), 13);
    EXPECT_EQ(startPoint(loaded.level), Vec2(0.5, 3.5));
    EXPECT_THAT(goalPoints(loaded.level), ElementsAre(Vec2(6.5, 0.5)));
    EXPECT_TRUE(loaded.reading.sure);
}

TEST(TextReading, AMapThatTheBlocksFormatReadsRightIsLeftAsItIs) {
    std::vector<std::string> maps{"#######\n#S###E#\n#######\n",
                                  "  ##     ##\n#S# #####  \n #  # # #E \n### #  ## #\n"};
    for (int size = 5; size < 10; ++size)
        for (const char* shape : {"heart", "circle"})
            maps.push_back(
                must(blocksFormat.write(
                         scenes::generated({.width = size + 1, .height = size, .shape = shape}), {}))
                    .bytes);
    for (const std::string& map : maps)
        EXPECT_TRUE(must(read(map)).level == must(blocksFormat.read(map)).level) << map;
}

TEST(TextReading, AThickBorderSwallowsNoFloor) {
    const std::string map = "XXXXXXXXXXXXX\nXXXS  X  EXXX\nXXX X X X XXX\nXXX       XXX\nXXXXX X "
                            "XXXXX\nXXXXX   XXXXX\nXXXXXXXXXXXXX\n";
    EXPECT_EQ(must(read(map)).level.graph().cellCount(), 22);
}

TEST(TextReading, TheMappingPutsEachEndOnItsLetter) {
    const Rows tiles = tilesOf(mazeOf(1), Showing::marks);
    for (const std::string& maze : {withPosts(tiles, 5), spelt(tiles, {"%", ".", "S", "E"}, " ", "   "),
                                    spelt(tiles, {"1", "0", "S", "E"}, ",")}) {
        const std::string text = "My own maze\n\n" + maze;
        const LoadedLevel loaded = must(read(text));
        const auto letterAt = [&](Vec2 point) {
            const glm::ivec2 place(sourcePoint(loaded.reading.toSource.value(), point));
            return splitLines(text).at(place.y).at(place.x);
        };
        EXPECT_EQ(letterAt(startPoint(loaded.level)), 'S') << text;
        EXPECT_EQ(letterAt(goalPoints(loaded.level).at(0)), 'E') << text;
    }
}

TEST(TextReading, WhatIsUnclearIsSaid) {
    Rows tiles = tilesOf(mazeOf(2), Showing::marks);
    expectDoubt(spelt(tiles, {"X", " ", "S", "E"}) + '\n' + spelt(tiles, {"X", " ", "S", "E"}), "2 mazes");
    expectDoubt("0010\n0110\n0000\n1010\n", "--wall-chars");
    expectDoubt("XXXXXXX\nXS?  EX\nX X X X\nX     X\nXXXXXXX\n", "line 2, column 3: '?' was taken as floor");
    expectDoubt("X X X X\nX     X\nX XXX X\nX X   X\nXXXXXXX\n", "--start and --goal");
    const std::string halfWall = "+--+--+--+\n|S       |\n+--+- +  +\n|E       |\n+--+--+--+\n";
    expectDoubt(halfWall, "line 3, column 5: walls that are only partly drawn: 1");
    EXPECT_EQ(must(read(halfWall)).reading.doubtfulWalls.at(0).middle(), Vec2(1.5, 1));
}

TEST(TextReading, WhatIsNoMazeOrIsDamagedIsRefusedWithTheCause) {
    EXPECT_THAT(errorOf(read("Dear reader,\nthis is a letter,\nand nothing like a maze.\nYours truly\n")),
                HasSubstr("not a maze"));
    EXPECT_THAT(errorOf(read("+--+--+--+\n|S    |  |\n+--+  +  +\n|   |   E|\n+--+--+--+\n")),
                HasSubstr("line 4, column 5: this '|' is out of line"));
    EXPECT_THAT(errorOf(read("#######\n#A....#\n#####.#\n#B...#\n#######\n")),
                HasSubstr("line 4, column 7: this row has 6 characters"));
    EXPECT_THAT(errorOf(textFormat.read(std::string(1'000'001, '\n'))), HasSubstr("at most 1000000 lines"));
    EXPECT_THAT(errorOf(textFormat.read(std::string(9 << 20, '\t'))), HasSubstr("at most 64 MiB"));
}

TEST(TextReading, OptionsOverrideWhatWouldBeInferred) {
    const std::string text = inHashes(tilesOf(mazeOf(3), Showing::marks));
    const Level lattice = must(read(text)).level;
    EXPECT_EQ(must(read(text, {.readAs = "tiles"})).level.graph().cellCount(),
              54 + lattice.maze.doors().count());
    EXPECT_TRUE(must(read(text, {.readAs = "lattice"})).level == lattice);
    EXPECT_EQ(must(read("0010\n0110\n0000\n1010\n", {.wallChars = "0"})).level.graph().cellCount(), 5);
    EXPECT_TRUE(must(read("0010\n0110\n0000\n1010\n", {.wallChars = "1"})).reading.sure);
    EXPECT_THAT(errorOf(read(text, {.wallChars = "%"})), HasSubstr("none of the walls '%'"));
    EXPECT_THAT(errorOf(read(text, {.readAs = "traced"})), HasSubstr("only a picture"));

    const LoadedLevel moved = must(read(text, {.start = Vec2(2.2, 3.9), .goals = {{0.5, 0.5}, {4.5, 0.5}}}));
    EXPECT_EQ(startPoint(moved.level), Vec2(2.5, 3.5));
    EXPECT_THAT(moved.level.goals, ElementsAre(CellId{0}, CellId{4}));
    EXPECT_EQ(moved.reading.endsFrom, EndsFrom::options);
    EXPECT_THAT(errorOf(read(text, {.start = Vec2(20, 1)})), HasSubstr("(20, 1) is in no cell"));
}

TEST(TextReading, AnEndsRuleKeepsToTheLargestPart) {
    const Level level = must(read("#########\n# #     #\n#########\n", {.ends = "opposite"})).level;
    EXPECT_EQ(startPoint(level), Vec2(1.5, 0.5));
    EXPECT_THAT(goalPoints(level), ElementsAre(Vec2(3.5, 0.5)));
}

TEST(TextReading, TheEndsOfADrawnBoardMoveToTheVeryPoints) {
    const std::string walls = must(wallsFormat.write(mazeOf(4), {})).bytes;
    const Level level = must(read(walls, {.start = Vec2(2.4, 3.6), .goals = {{0.6, 0.5}}})).level;
    EXPECT_EQ(startPoint(level), Vec2(2.4, 3.6));
    EXPECT_THAT(goalPoints(level), ElementsAre(Vec2(0.6, 0.5)));
}

TEST(TextReading, ASolutionIsShownInTextAndReadsBackAsFloor) {
    const Level level = mazeOf(5);
    const auto steps = std::ssize(solution(level)) - 1;
    const std::string inBlocks = must(blocksFormat.write(level, {.solution = true})).bytes;
    const std::string inPosts = must(micromouseFormat.write(level, {.solution = true})).bytes;
    EXPECT_EQ(std::ranges::count(inBlocks, '+'), 2 * steps - 1);
    EXPECT_EQ(std::ranges::count(inPosts, '*'), steps - 1);
    for (const std::string& text : {inBlocks, inPosts}) {
        const Level again = must(read(text)).level;
        EXPECT_TRUE(again.maze == level.maze && again.start == level.start && again.goals == level.goals)
            << text;
    }
    const Level tiles = must(read("#####\n#S.##\n##.E#\n#####\n")).level;
    EXPECT_EQ(must(blocksFormat.write(tiles, {.solution = true})).bytes, "#####\n#S+##\n##+E#\n#####\n");
}

TEST(TextReading, LabelsAboveAndBelowTheGapsNameTheEnds) {
    const std::string maze = withPosts(tilesOf(mazeOf(1), Showing::gapsDown), 2);
    for (const auto& [above, below] : {std::pair(" E", "S"), {"Exit", "start"}}) {
        const Level level = must(read(fmt::format("{}\n{}{:25}{}\n", above, maze, "", below))).level;
        EXPECT_TRUE(level.maze == mazeOf(1).maze);
        EXPECT_EQ(startPoint(level), Vec2(columns - 0.5, 0.5));
        EXPECT_THAT(goalPoints(level), ElementsAre(Vec2(0.5, rows - 0.5)));
    }
}

TEST(TextReading, AHashBeforeEachRowOpensAComment) {
    expectStyle([](const Rows& tiles) { return spelt(tiles, {"#", " ", "S", "E"}, "", "# "); },
                {Showing::marks, Showing::gapsDown});
}

TEST(TextReading, ATableOfWordsIsRefusedAsSuch) {
    const std::string rule = "+----+------+\n";
    const std::string table = rule + "| id | name |\n" + rule + "| 1  | Bob  |\n| 2  | Sue  |\n" + rule;
    EXPECT_THAT(errorOf(readMaze(coreFormats(), table, ".txt", {})), HasSubstr("a table of words"));
}

} // namespace
} // namespace roulis::typed
