// Boards that are not flat, as real objects in millimetres. Every piece prints with no supports.
#pragma once

#include "core/math/pose.h"
#include "core/shape/board_plan.h"
#include "core/shape/sheets/strata.h"

#include <string>

namespace roulis {

struct Piece {
    std::string name;
    FlooredSolid solid; ///< As it is printed, standing on z = 0.
    /// Where it goes in the finished object, whose axes are those of inSpace(). A stack of trays is lower
    /// than the game's floors.
    Pose place;
};

using Pieces = std::vector<Piece>;

struct SheetOrder {
    BoardSize size;
    double fitMm = 0; ///< Between pieces that go together, on each side.
    /// Otherwise it is a model: it is open to view, and has nothing that only holds a print together.
    bool isToy = false;
    Progress* progress = nullptr;
};

/// The level with only those holes, bumpers and open edges that its solid has. A toy that shuts the
/// marble in has no holes, and nothing stands on or under a bridge, or in the way of a pin. A pin's groove is
/// never open, and nor is a rail between two bridges.
Level withMadeItems(Level level, bool isToy);

// These four take such a level.

/// One board, whose tunnels have gabled roofs. If it has screws, its lid follows.
Result<Pieces> buildWeave(const Level& level, const SheetOrder& order);

/// A tray for each floor, from the lowest, and then a toy's lid. Each is the lid of the one below.
Result<Pieces> buildTrays(const Level& level, const SheetOrder& order);
std::size_t screwsThroughTrays(const Level& level, const BoardSize& size);

/// Six mitred plates, and then a toy's six covers.
Result<Pieces> buildCube(const Level& level, const SheetOrder& order);

/// The drum. A toy's is a cup, and its sleeve follows, with a pin as wide as the marble. The walls' height is
/// the depth of the grooves over the highest hump, and the floor's thickness is that under the deepest bowl.
Result<Pieces> buildDrum(const Level& level, const SheetOrder& order);

/// How a puzzle box shuts and opens.
struct BoxEnds {
    std::vector<Vec2> exit; ///< In the plan: from an end of the maze to the rim by which the pin leaves.
    double upwards;         ///< 1 if that is the north rim, and -1 if it is the south.
    Vec2 rest;              ///< The other end.
    double lowest;          ///< The y of the place on the route that is farthest from the exit's rim.
};

/// Fails unless a route leads to an end that is on a rim.
Result<BoxEnds> findBoxEnds(const Level& level);

/// What a pin's clearance must be multiplied by in the plan, since a groove's sides lean.
constexpr double leaningClearance = 1.5;

} // namespace roulis
