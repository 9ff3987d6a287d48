// How far a target is from everywhere that the marble can be, on a fine lattice of squares.
// A square counts as open if any point of it might be, so a place that the field does not reach is certainly
// cut off. The autopilot steers by it, and the level's checks use it to find what blocks the way.
#pragma once

#include "core/base/progress.h"
#include "core/level/reach/fence.h"
#include "core/level/reach/obstacles.h"

namespace roulis {

struct FieldOptions {
    double pitch = 0.1;              ///< The side of a square.
    const CellSet* region = nullptr; ///< The only cells to spread through; all, if null.
    std::size_t maxSquares = 4'000'000;
    /// Otherwise tight and sandy ground counts as longer. With this, no way is shorter than the field says.
    bool lowerBound = false;
    std::optional<std::uint32_t> item; ///< The target, in place of the goals.
    bool ramps = false;        ///< Adds a way from each ramp to where it throws. It may prove too hard.
    bool hops = false;         ///< Adds a way over each wall and hole, likewise.
    bool steeredLeaps = false; ///< A ramp then leads to wherever a tilt in the air can bring the marble down.
    /// On a drawn board it plugs the gaps that are only just too tight, unless it is to prove a place cut
    /// off.
    bool givesEveryDoubt = false;
    /// No way enters one of these, though it may start in one. Where they overlap, the first counts. They are
    /// read only while the field is made.
    std::span<const Fence> fences = {};
    std::optional<Fence> target = {}; ///< In place of the goals. It may be one of the fences.
};

/// Fine enough for the board's cells, and coarse enough for its area.
double suitablePitch(const CellGraph& graph);
/// The same, but on a drawn board it suits the marble.
double suitablePitch(const Level& level);

class DistanceField {
public:
    DistanceField(const ItemMap& items, const FieldOptions& options, const Progress* progress = nullptr);

    /// False if it ran out of squares or was cancelled, and so proves nothing about what it did not reach.
    bool isComplete() const { return complete_; }
    bool needsHops() const { return options_.hops; }
    bool reaches(CellId cell) const;
    /// From the part of the cell that is nearest the target.
    double leastDistance(CellId cell) const;

    struct Reading {
        double distance = infinity;
        std::uint32_t square = 0;
    };

    /// The point is in the cell.
    Reading read(CellId cell, Vec2 point) const;
    /// The number of the fence that holds the square of a reading that is not infinite.
    std::uint32_t fenceAt(const Reading& reading) const { return squares_[reading.square].fence; }
    std::size_t squareCount() const { return squares_.size(); }
    /// The point about this much farther along the best way from a reading that is not infinite. Seams are
    /// unfolded, and it is no farther than the next link.
    Vec2 ahead(const Reading& reading, double length) const;
    /// The middle of each square on the best way from such a reading.
    std::vector<Vec2> trail(const Reading& reading) const;

private:
    struct Square {
        float weight = 0; ///< What a unit of length costs here; 0 if the square is closed.
        float distance = std::numeric_limits<float>::infinity();
        std::uint32_t next = 0; ///< Towards the target; itself, once there.
        std::uint32_t tile = 0;
        std::uint32_t fence = noFence;
    };

    /// The squares that cover one cell. Those on a door are in the tiles of both its cells.
    struct Tile {
        CellId cell;
        glm::ivec2 corner;
        glm::ivec2 size;
        std::uint32_t first;

        std::optional<std::uint32_t> find(glm::ivec2 place) const;
    };

    class Flood;

    /// The cell of the cover that holds a point of this cell of the level.
    CellId coverCell(CellId cell, Vec2 point) const;
    std::vector<CellId> coverCells(const Box& box) const;
    /// What brings the next square on the way to where it lies for this one. There is none through a link.
    std::optional<PlanMove> unfoldNext(std::uint32_t square) const;
    Vec2 aheadOverSheets(std::uint32_t square, double length) const;
    Vec2 targetFrom(std::uint32_t square) const;
    glm::ivec2 placeAt(Vec2 point) const;
    glm::ivec2 placeOf(std::uint32_t square) const;
    Vec2 centreOf(glm::ivec2 place) const;

    const Level& level_;
    FieldOptions options_;
    /// A drawn board's cells are slivers, so it is covered with this many open squares, of this side,
    /// instead.
    double coverSide_;
    glm::ivec2 coverSize_;
    Maze cover_; ///< The cells that have tiles.
    std::vector<Square> squares_;
    std::vector<Tile> tiles_;
    IdVector<CellId, std::uint32_t> tileOf_;
    bool complete_ = true;
};

} // namespace roulis
