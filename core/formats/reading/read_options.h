// What the user decides about how a file is read. Whatever is left empty is inferred from the file.
#pragma once

#include "core/base/progress.h"
#include "core/math/vec.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace roulis {

/// What ReadOptions::readAs may be besides the name of a format.
constexpr std::string_view asTiles = "tiles";     ///< A cell for each free pixel, character or value.
constexpr std::string_view asLattice = "lattice"; ///< Cells with thin walls between them.
constexpr std::string_view asTraced = "traced";   ///< Free walls along the lines of a drawing.

enum class GridKind { square, block, hex, triangle, round };

struct ReadOptions {
    std::string readAs;
    std::string wallChars; ///< The characters, or the values, that are wall.

    /// readMaze() applies these three to whatever a format has read. The points are in board units.
    std::optional<Vec2> start;
    std::vector<Vec2> goals;
    std::string ends; ///< A name from endRules().

    /// The rest is for pictures. Pixels count from the top left, after the turn that EXIF asks for.
    std::optional<Box> crop;
    /// Of the maze itself: top left, top right, bottom right, bottom left.
    std::optional<std::array<Vec2, 4>> corners;
    std::optional<double> threshold; ///< The grey that parts ink from paper, from 0, black, to 1.
    std::optional<GridKind> grid;
    std::optional<int> columns;
    std::optional<int> rows;

    Progress* progress = nullptr;
};

} // namespace roulis
