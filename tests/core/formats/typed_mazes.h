// Seeded mazes written out as people type them, by code that shares nothing with the readers.
#pragma once

#include "core/formats/formats.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

#include <functional>

namespace roulis::typed {

using Rows = std::vector<std::string>;

constexpr int columns = 9;
constexpr int rows = 6;

inline Level mazeOf(std::uint64_t seed) {
    return scenes::generated({.width = columns, .height = rows, .seed = seed, .braid = 0.2});
}

/// '#' is wall. With gaps, they are at the top left and the bottom right, and there are no marks.
enum class Showing { marks, gapsDown, gapsAcross };

inline Rows tilesOf(const Level& level, Showing showing) {
    Rows tiles(2 * rows + 1, std::string(2 * columns + 1, '#'));
    const auto at = [&](Vec2 point) -> char& {
        return tiles[std::lround(2 * (rows - point.y))][std::lround(2 * point.x)];
    };
    for (const CellId cell : level.graph().cells())
        at(level.graph().anchor(cell)) = ' ';
    for (const EdgeId door : level.maze.doors().members())
        at(level.graph().segment(door).middle()) = ' ';
    if (showing == Showing::marks) {
        at({0.5, rows - 0.5}) = 'S';
        at({columns - 0.5, 0.5}) = 'E';
    } else if (showing == Showing::gapsDown) {
        at({0.5, rows}) = at({columns - 0.5, 0}) = ' ';
    } else {
        at({0, rows - 0.5}) = at({columns, 0.5}) = ' ';
    }
    return tiles;
}

/// A line for each row of tiles, or for every other one.
inline std::string drawn(const Rows& tiles, const std::function<std::string(int x, int y)>& piece,
                         int step = 1) {
    std::string text;
    for (int y = 0; y < std::ssize(tiles); y += step) {
        for (int x = 0; x < std::ssize(tiles[y]); ++x)
            text += piece(x, y);
        text += '\n';
    }
    return text;
}

/// The words are for wall, floor, start and goal.
inline std::string spelt(const Rows& tiles, const Rows& words, const std::string& between = "",
                         const std::string& opening = "", const std::string& closing = "") {
    return drawn(tiles, [&](int x, int y) {
        return (x == 0 ? opening : between) + words[std::string_view("# SE").find(tiles[y][x])] +
               (x == 2 * columns ? closing : "");
    });
}

/// North is 1, east 2, south 4 and west 8.
inline int wallsRound(const Rows& tiles, int x, int y) {
    const auto isWall = [&](int u, int v) {
        return u >= 0 && v >= 0 && v < std::ssize(tiles) && u < std::ssize(tiles[v]) && tiles[v][u] == '#'
                   ? 1
                   : 0;
    };
    return isWall(x, y - 1) + 2 * isWall(x + 1, y) + 4 * isWall(x, y + 1) + 8 * isWall(x - 1, y);
}

inline Result<LoadedLevel> read(const std::string& bytes, const ReadOptions& options = {}) {
    return readMaze(coreFormats(), bytes, "", options);
}

/// Every wall, both ends, and no doubt.
inline void expectSameMaze(const std::string& bytes, const Level& level, Showing showing) {
    const Result<LoadedLevel> loaded = read(bytes);
    ASSERT_TRUE(loaded) << loaded.error().message << '\n' << bytes;
    EXPECT_TRUE(loaded->level.maze == level.maze) << bytes;
    EXPECT_EQ(startPoint(loaded->level), Vec2(0.5, rows - 0.5)) << bytes;
    EXPECT_THAT(goalPoints(loaded->level), testing::ElementsAre(Vec2(columns - 0.5, 0.5))) << bytes;
    EXPECT_EQ(loaded->reading.endsFrom, showing == Showing::marks ? EndsFrom::marks : EndsFrom::gaps)
        << bytes;
    EXPECT_THAT(scenes::inEnglish(loaded->warnings), testing::IsEmpty()) << bytes;
    EXPECT_TRUE(loaded->reading.sure);
}

inline void expectStyle(const std::function<std::string(const Rows&)>& write,
                        std::initializer_list<Showing> showings = {Showing::marks, Showing::gapsDown,
                                                                   Showing::gapsAcross}) {
    for (std::uint64_t seed = 0; seed < 8; ++seed)
        for (const Showing showing : showings)
            expectSameMaze(write(tilesOf(mazeOf(seed), showing)), mazeOf(seed), showing);
}

inline void expectDoubt(const std::string& bytes, const std::string& words) {
    const LoadedLevel loaded = scenes::must(read(bytes));
    EXPECT_FALSE(loaded.reading.sure) << bytes;
    EXPECT_THAT(scenes::inEnglish(loaded.warnings), testing::Contains(testing::HasSubstr(words))) << bytes;
}

} // namespace roulis::typed
