#include "tests/core/formats/typed_mazes.h"

namespace roulis::typed {
namespace {

using scenes::errorOf;
using scenes::must;
using testing::HasSubstr;

const Rows digits{"1", "0", "2", "3"};
constexpr auto byGaps = {Showing::gapsDown, Showing::gapsAcross};

/// A line for each row of cells.
std::string cellByCell(const Rows& tiles, const std::function<std::string(int walls, int x, int y)>& cell,
                       const std::string& opening = "", const std::string& closing = "") {
    std::string text;
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x)
            text += (x == 0 ? opening : "") + cell(wallsRound(tiles, 2 * x + 1, 2 * y + 1), x, y);
        text += closing + '\n';
    }
    return text;
}

std::string npyFile(const std::string& type, const std::string& shape, const std::string& data,
                    bool fortran = false) {
    const std::string header = fmt::format("{{'descr': '{}', 'fortran_order': {}, 'shape': ({}), }}\n", type,
                                           fortran ? "True" : "False", shape);
    return std::string("\x93NUMPY\x01\x00", 8) + static_cast<char>(header.size()) + '\0' + header + data;
}

std::string valuesOf(const Rows& tiles, const Rows& words) {
    std::string bytes;
    for (const std::string& row : tiles)
        for (const char tile : row)
            bytes += words[std::string_view("# SE").find(tile)];
    return bytes;
}

std::string tmxFile(const std::string& size, const std::string& body) {
    return "<?xml version=\"1.0\"?>\n<map orientation=\"orthogonal\" " + size +
           " tilewidth=\"16\" tileheight=\"16\">\n<tileset firstgid=\"1\" source=\"absent.tsx\"/>\n" + body +
           "</map>\n";
}

TEST(ArrayReading, ATableMayHaveAnySeparatorAndEitherValueForWall) {
    for (const char* between : {",", ";", "\t", ", "})
        for (const Rows& words : {digits,
                                  {"0", "1", "S", "E"},
                                  {"1.0", "0.0", "2.0", "3.0"},
                                  {"-1", "0", "2", "3"},
                                  {"\"wall\"", "\"path\"", "\"start\"", "\"end\""}})
            expectStyle([&](const Rows& tiles) { return spelt(tiles, words, between); });
    expectStyle([](const Rows& tiles) { return spelt(tiles, {"255", "0", "2", "3"}, " "); });
    expectStyle([](const Rows& tiles) { return spelt(tiles, {"X", "", "S", "E"}, ","); });
    expectStyle([](const Rows& tiles) { return "Hedge maze,,\n" + spelt(tiles, digits, ",", "", ","); });
}

TEST(ArrayReading, ASpoiltValueIsPointedOut) {
    const std::string rest = spelt(tilesOf(mazeOf(0), Showing::marks), digits, ",").substr(1);
    expectDoubt("NaN" + rest, "row 1, value 1: 'nan' was taken as floor");
    expectDoubt(rest, "row 1, value 1: walls and cells alternate everywhere but here");
}

TEST(ArrayReading, ADataFramesLinesMayEndWithASeparator) {
    const auto read = [](std::string_view text) { return must(arrayFormat.readWith(text, {})).level; };
    EXPECT_TRUE(read(",0,1,2,3,\n0,1,1,1,1,\n1,2,0,0,1,\n2,1,1,0,3,\n3,1,1,1,1,\n") ==
                read("1,1,1,1\n2,0,0,1\n1,1,0,3\n1,1,1,1\n"));
}

TEST(ArrayReading, TheNumbersThatADataFrameAddsAreLeftOut) {
    expectStyle(
        [](const Rows& tiles) {
            std::string header;
            for (int x = 0; x <= 2 * columns; ++x)
                header += fmt::format(",{}", x);
            return header + '\n' + drawn(tiles, [&](int x, int y) {
                       return (x == 0 ? std::to_string(y) : "") + (tiles[y][x] == '#' ? ",1" : ",0");
                   });
        },
        byGaps);
}

TEST(ArrayReading, AnArrayMayBePastedFromAnyLanguage) {
    for (const Rows& syntax :
         {Rows{"[", "[", "],", "]"},
          {"import numpy as np  # It's needed.\nmaze = np.array([\n", "[", "],", "], dtype=int)"},
          {"const int maze[13][19] = { /* [top] */\n", "{", "},", "};"},
          {"let m: Vec<Vec<u8>> = vec![\n", "vec![", "],", "];"},
          {"A = [", "", ";", "];"},
          {"{\"level\": {\"width\": 19, \"data\": [", "", ",", "]}}"},
          {"{\"maze\": [", "{\"row\": [", "]},", "]}"}})
        expectStyle([&](const Rows& tiles) {
            return syntax[0] + spelt(tiles, digits, ", ", syntax[1], syntax[2]) + syntax[3];
        });
    expectStyle([](const Rows& tiles) {
        return "const maze = [\n" + spelt(tiles, {"#", " ", "S", "E"}, "", "'", "',") + "];";
    });
    expectStyle([](const Rows& tiles) {
        const Rows objects{R"({"wall": true})", R"({"wall": false})", R"({"wall": false, "isStart": true})",
                           R"({"wall": false, "isEnd": true})"};
        return '[' + spelt(tiles, objects, ",", "[", "],") + ']';
    });
}

TEST(ArrayReading, AGymnasiumMapIsTheSameUnderItsName) {
    const std::string map =
        "[[1, 1, 1, 1, 1],\n [1, R, 0, 0, 1],\n [1, 1, 1, 0, 1],\n [1, G, 0, 0, 1],\n [1, 1, 1, 1, 1]]\n";
    const Level bare = must(read(map)).level;
    EXPECT_EQ(bare.graph().cellCount(), 7);
    EXPECT_TRUE(must(read("U_MAZE = " + map)).level == bare);
    EXPECT_EQ(must(read("U_MAZE = " + map, {.readAs = "lattice"})).level.graph().cellCount(), 4);
    expectDoubt("U_MAZE = " + map + "OTHER_MAZE = " + map, "2 mazes");
}

TEST(ArrayReading, TheEndsMayBeListedBesideTheGrid) {
    const auto listing = [](const std::string& ends) {
        return [ends](const Rows& tiles) {
            return '{' + ends + ", \"grid\": [" + spelt(tiles, {"1", "0", "0", "0"}, ",", "[", "],") + "]}";
        };
    };
    for (const char* ends : {R"("start": {"x": 1, "y": 1}, "end": {"x": 17, "y": 11})",
                             R"("start": [1, 1], "goal": [11, 17])", R"("start": [1, 1], "goal": [17, 11])",
                             R"("startRow": 1, "startCol": 1, "endRow": 11, "endCol": 17)"})
        expectStyle(listing(ends), {Showing::marks});
    const Rows tiles = tilesOf(mazeOf(0), Showing::marks);
    expectDoubt(listing(R"("start": [1, 3], "goal": [5, 7])")(tiles), "the row first, or the column");
    expectDoubt(listing(R"("start": [0, 0], "goal": [5, 7])")(tiles), "not on the maze's floor");
    expectDoubt(listing(R"("start": {"x": null, "y": 1})")(tiles), "not on the maze's floor");
}

TEST(ArrayReading, CellsMayListTheirWallsInAnyOrderOrAsDoors) {
    const auto inHex = [](int walls, int /*x*/, int /*y*/) { return fmt::format("{:X}", walls); };
    expectStyle([&](const Rows& tiles) { return cellByCell(tiles, inHex); }, byGaps);
    expectStyle([&](const Rows& tiles) { return cellByCell(tiles, inHex) + "\n0,0\n8,5\n"; },
                {Showing::marks});
    const std::vector<std::function<std::string(int, int, int)>> cells{
        [](int walls, int, int) {
            return fmt::format("{},", (walls & 9) | (walls & 2) << 1 | (walls & 4) >> 1);
        },
        [](int walls, int, int) { return fmt::format("{},", 15 - walls); },
        [](int walls, int, int) {
            return fmt::format("[{},{},{},{}],", walls / 8, walls & 1, walls / 2 & 1, walls / 4 & 1);
        },
        [](int walls, int x, int y) {
            return fmt::format(
                R"({{"r": {}, "c": {}, "walls": {{"top": {}, "right": {}, "bottom": {}, "left": {}}}}},)", y,
                x, (walls & 1) != 0, (walls & 2) != 0, (walls & 4) != 0, (walls & 8) != 0);
        }};
    for (const auto& cell : cells)
        expectStyle([&](const Rows& tiles) { return '[' + cellByCell(tiles, cell, "[", "],") + ']'; },
                    byGaps);
    expectStyle([&](const Rows& tiles) { return '[' + cellByCell(tiles, cells.back()) + ']'; }, byGaps);
}

TEST(ArrayReading, AWallThatOnlyOneCellListsIsClosedAndDoubted) {
    const Level level = mazeOf(1);
    const std::string text = cellByCell(tilesOf(level, Showing::gapsDown), [](int walls, int x, int y) {
        return fmt::format("{:X}", x == 4 && y == 2 ? walls ^ 2 : walls);
    });
    expectDoubt(text, "line 3, column 5: walls that only one of their two cells lists");
    EXPECT_EQ(must(read(text)).reading.doubtfulWalls.at(0).middle(), Vec2(5, 3.5));
}

TEST(ArrayReading, NumPyArraysMayHaveAnyTypeAndOrder) {
    using namespace std::string_literals;
    expectStyle([](const Rows& tiles) {
        return npyFile("|u1", "13, 19", valuesOf(tiles, {"\1", "\0"s, "\2", "\3"}));
    });
    expectStyle([](const Rows& tiles) {
        return npyFile(">i2", "1, 13, 19", valuesOf(tiles, {"\xFF\xFF", "\0\0"s, "\0\2"s, "\0\3"s}));
    });
    expectStyle(
        [](const Rows& tiles) {
            Rows turned(tiles[0].size());
            for (const std::string& row : tiles)
                for (std::size_t x = 0; x < row.size(); ++x)
                    turned[x] += row[x];
            return npyFile("<f4", "13, 19", valuesOf(turned, {"\0\0\x80\x3F"s, "\0\0\0\0"s}), true);
        },
        byGaps);
    EXPECT_THAT(errorOf(read(npyFile("|u1", "13, 19", "\1\1"))), HasSubstr("cut off"));
    EXPECT_THAT(errorOf(read(npyFile("|O", "13, 19", ""))), HasSubstr("of the type '|O'"));
    EXPECT_THAT(errorOf(read(npyFile("|u1", "3, 3, 3", std::string(27, 1)))), HasSubstr("3 dimensions"));
    EXPECT_THAT(errorOf(read(npyFile("|u1", "99999, 99999", ""))), HasSubstr("at most 33554432 values"));
}

TEST(ArrayReading, ATiledMapHasItsWallsOnALayerAndItsEndsAmongItsObjects) {
    expectStyle(
        [](const Rows& tiles) {
            return tmxFile(
                R"(width="19" height="13")",
                "<layer name=\"Ground\"><data encoding=\"csv\">" +
                    spelt(tiles, {"4", "5", "4", "4"}, ",", "", ",") +
                    "</data></layer><layer name=\"Walls\"><data encoding=\"csv\">" +
                    spelt(tiles, {"2147483655", "0", "0", "0"}, ",", "", ",") +
                    R"(</data></layer><objectgroup><object name="Start" x="16" y="16" width="16" height="16"/>)"
                    R"(<object type="exit" x="280" y="184"/></objectgroup>)");
        },
        {Showing::marks});
    expectStyle(
        [](const Rows& tiles) {
            return R"({"width": 19, "height": 13, "tilewidth": 8, "layers": [{"type": "tilelayer", "data": [)" +
                   spelt(tiles, {"31", "12"}, ",", "", ",") + "]}]}";
        },
        byGaps);
}

TEST(ArrayReading, ATiledLayerMayBePacked) {
    const auto packed = [](const std::string& how, const std::string& data) {
        return read(tmxFile(R"(width="4" height="3")",
                            R"(<layer name="walls"><data encoding="base64" compression=")" + how + "\">" +
                                data + "</data></layer>"));
    };
    // The rows 7777, 7007 and 7777, as Python's zlib and base64 write them.
    const std::string data = "eJxjZ2BgYEfDMIAuDsIAB0wARw==";
    EXPECT_EQ(must(packed("zlib", data)).level.graph().cellCount(), 2);
    EXPECT_THAT(errorOf(packed("zlib", data.substr(0, 12))), HasSubstr("the layer 'walls' is damaged"));
    EXPECT_THAT(errorOf(packed("zstd", data)), HasSubstr("save its layers as CSV or zlib"));
}

TEST(ArrayReading, WhatIsNoMazeOrIsDamagedIsRefusedWithTheCause) {
    for (const auto& [text, message] : std::initializer_list<std::pair<std::string, std::string>>{
             {"1,1,1,1\n1,0,0,1\n1,0,1\n1,1,1,1\n", "line 3: this row has 3 values, and should have 4"},
             {"m = {{1,1,1,1},\n{1,0,1},\n{1,0,0,1},\n{1,1,1,1}};",
              "line 2, column 2: this row has 3 values"},
             {"m = {{1,1,1,1},\n{1,0,0,1},\n{1,0,0,1},", "line 1, column 5: this list is never closed"},
             {"12,7,1.5\n3,44,8.25\n19,2,6\n5,31,70\n", "12 different values"},
             {R"({"name": "no maze", "size": [3, 3]})", "no grid was found"},
             {R"({"a": )" + std::string(40, '['), "nested more than 32 deep"}})
        EXPECT_THAT(errorOf(read(text)), HasSubstr(message)) << text;
}

TEST(ArrayReading, ATableMayBeInMarkdown) {
    for (const std::string heading : {"", "| a | b | c |\n|---|:-:|---|\n"})
        expectStyle([&](const Rows& tiles) { return heading + spelt(tiles, digits, " | ", "| ", " |"); });
}

TEST(ArrayReading, OnlyGymnasiumsOwnListsKeepACellForEachTile) {
    const std::string list =
        '[' + spelt(tilesOf(mazeOf(2), Showing::marks), {"1", "0", "0", "0"}, ", ", "[", "],") + ']';
    for (const std::string& wrapped : {"array(" + list + ')', "grid = " + list, "{\"maze\": " + list + '}'})
        EXPECT_TRUE(must(read(wrapped)).level.maze == mazeOf(2).maze) << wrapped;
    for (const std::string& gymnasiums : {list, "LARGE_MAZE = " + list})
        EXPECT_GT(must(read(gymnasiums)).level.graph().cellCount(), columns * rows);
}

TEST(ArrayReading, ValuesInEvenColumnsAreFoundInTheirText) {
    const std::string text =
        "grid = [\n" + spelt(tilesOf(mazeOf(2), Showing::marks), digits, ", ", "  [", "],") + ']';
    const LoadedLevel loaded = must(read(text));
    const Vec2 start = sourcePoint(loaded.reading.toSource.value(), startPoint(loaded.level));
    EXPECT_LT(distance(start, Vec2(6.5, 2.5)), 1e-6);
}

TEST(ArrayReading, ValuesInEvenColumnsAreStillValuesInWarningsAndOptions) {
    const std::string strays = "[[1,1,1,1,1,1,1],\n [1,7,0,0,1,8,1],\n [1,0,1,0,1,0,1],\n"
                               " [1,0,1,9,0,0,1],\n [1,1,1,1,1,1,1]]\n";
    EXPECT_THAT(scenes::inEnglish(must(read(strays)).warnings),
                testing::Contains(HasSubstr("row 2, value 6: '8' was not taken as an end")));
    const std::string tens =
        "[\n" + spelt(tilesOf(mazeOf(2), Showing::marks), {"10", "11", "12", "13"}, ", ", "[", "],") + ']';
    EXPECT_TRUE(must(read(tens, {.wallChars = "10"})).level.maze == mazeOf(2).maze);
}

} // namespace
} // namespace roulis::typed
