#include "core/maze/grid_tree.h"

#include <algorithm>
#include <array>

namespace roulis {
namespace {

constexpr unsigned sideBits = 4;
constexpr unsigned allSides = (1 << sideBits) - 1;

/// A cell's number, above the bits of the sides that it may be left by: all but the one that it was entered
/// by. In a tree, that is enough never to come back.
using Arrival = std::uint32_t;

/// Where a set of sides leads: what to add to the cell's shifted number for each arrival.
struct Departures {
    std::array<Arrival, 4> offsets{};
    std::uint32_t count = 0;
};

std::array<Departures, allSides + 1> departuresBySides(std::uint32_t width) {
    const std::array<std::uint32_t, 4> moves{1, width, 0 - 1U, 0 - width};
    std::array<Departures, allSides + 1> table;
    for (unsigned sides = 0; sides <= allSides; ++sides)
        for (unsigned side = 0; side < 4; ++side)
            if ((sides >> side & 1) != 0)
                table[sides].offsets[table[sides].count++] =
                    moves[side] << sideBits | (allSides ^ 1 << (side ^ 2));
    return table;
}

} // namespace

GridTree::GridTree(WholeGrid grid, const EdgeSet& doors)
    : width_(grid.width), openSides_(std::size_t{grid.width} * grid.height) {
    for (std::uint32_t y = 0; y < grid.height; ++y) {
        std::uint8_t* const row = &openSides_[index(grid.cell(0, y))];
        const std::uint8_t* const below = y > 0 ? row - grid.width : row; // The first row finds zeros there.
        std::uint64_t west = 0;
        for (std::uint32_t x = 0; x < grid.width;) {
            const std::uint32_t count = grid.squaresInRun(x, y);
            std::uint64_t eastAndNorth = doors.run(grid.eastSide(x, y), 2 * count);
            for (const std::uint32_t end = x + count; x < end; ++x, eastAndNorth >>= 2) {
                row[x] = (eastAndNorth & 3) | (west | (below[x] & 2)) << 2;
                west = eastAndNorth & 1;
            }
        }
    }
}

std::optional<CellId> GridTree::farthestFrom(CellId source) const {
    const auto departures = departuresBySides(width_);
    std::vector<Arrival> front{index(source) << sideBits | allSides};
    std::vector<Arrival> ahead;
    for (std::size_t count = 1, reached = 1; reached <= openSides_.size(); reached += count) {
        const std::span<const Arrival> latest(front.data(), count);
        ahead.resize(std::max(ahead.size(), 4 * count));
        Arrival* end = ahead.data();
        for (const Arrival arrival : latest) {
            // No processor can guess how many ways lead on, so four are written and some are kept.
            const Departures& ways = departures[openSides_[arrival >> sideBits] & arrival];
            const Arrival cell = arrival & ~allSides;
            end[0] = cell + ways.offsets[0];
            end[1] = cell + ways.offsets[1];
            end[2] = cell + ways.offsets[2];
            end[3] = cell + ways.offsets[3];
            end += ways.count;
        }
        count = end - ahead.data();
        if (count == 0 && reached == openSides_.size())
            return CellId{std::ranges::min(latest) >> sideBits};
        if (count == 0)
            break;
        std::swap(front, ahead);
    }
    return std::nullopt;
}

} // namespace roulis
