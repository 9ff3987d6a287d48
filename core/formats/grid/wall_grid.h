// Squares with thin walls between them: what every grid format is turned into and written from.
#pragma once

#include "core/formats/format.h"

#include <array>

namespace roulis {

using Square = glm::ivec2;

/// North, east, south, west: the order in which the micromouse formats list them.
constexpr std::array<Square, 4> compass{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
constexpr std::array<std::string_view, 4> compassNames{"north", "east", "south", "west"};
constexpr int north = 0;
constexpr int east = 1;
constexpr int south = 2;
constexpr int west = 3;

constexpr int oppositeSide(int side) {
    return (side + 2) % 4;
}

/// (0, 0) is the bottom left square.
struct WallGrid {
    SquareGrid squares;
    std::vector<std::uint8_t> walls; ///< At y * width + x, with a bit for each side in the compass's order.
    std::optional<Square> start;
    std::vector<Square> goals;
    std::vector<Square> unnamed; ///< Marks that do not say which end they are.

    /// With no walls at all.
    WallGrid(int width, int height)
        : squares{width, height}, walls(static_cast<std::size_t>(width) * height) {}

    bool has(Square at) const { return squares.has(at.x, at.y); }
    std::size_t slot(Square at) const { return static_cast<std::size_t>(at.y) * squares.width + at.x; }
    Square squareAt(std::size_t place) const { return Square(place % squares.width, place / squares.width); }
    bool hasWall(Square at, int side) const { return (walls[slot(at)] >> side & 1) != 0; }
    void addWall(Square at, int side) { walls[slot(at)] |= 1 << side; }
};

/// With the absent ones, which cost memory too.
constexpr std::uint64_t mostSquares = 8 * std::uint64_t{maxCells};

/// Refuses a size with no squares or too many, before anything that large is made.
Result<void> checkGridSize(std::uint64_t width, std::uint64_t height);

/// The sides that have no wall, and no square beyond them.
std::size_t countBorderGaps(const WallGrid& grid);

/// With the ends that importMaze() chooses.
Imported importGrid(const WallGrid& grid);

/// Fails unless every cell is a unit square at whole coordinates, however the level came by them. Absent
/// squares are walled in.
Result<WallGrid> gridOf(const Level& level);
/// The same refusal, for a maze that is yet to be made.
Result<void> admitsSquares(const MazeExtent& extent, const ExportOptions& options);

/// The squares of gridOf() that the solution passes through, in order.
std::vector<Square> routeSquares(const Level& level);

/// For a format that holds nothing but walls and marks.
Exported gridExport(const Level& level, std::string bytes);

} // namespace roulis
