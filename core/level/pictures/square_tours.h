// Closed tours that fill regions of a square grid, visiting each square once.
#pragma once

#include "core/math/random.h"
#include "core/math/vec.h"

#include <array>
#include <vector>

namespace roulis {

/// Squares count along the rows, and so do the blocks of two by two.
class SquareTours {
public:
    static constexpr int none = -1;

    explicit SquareTours(glm::ivec2 size)
        : size_(size), next_(static_cast<std::size_t>(size.x) * size.y, none) {}

    /// The square after this one on its tour, or `none` if it is on none.
    int after(int square) const { return next_[square]; }
    /// East, north, west and south. Each is `none` beyond the edge.
    std::array<int, 4> beside(int square) const;
    /// Anticlockwise from the south-west.
    std::array<int, 4> squaresOf(int block) const;
    int blockCount() const { return (size_.x / 2) * (size_.y / 2); }

    /// Grows random trees of up to `mostBlocks` among the chosen blocks, and leads a tour round each.
    void tourBlocks(const std::vector<bool>& chosen, std::uint32_t mostBlocks, Random& random);
    /// Bends the tours that pass through `movable` squares aside, to take in pairs of `wanted` ones.
    void takeIn(const std::vector<bool>& wanted, const std::vector<bool>& movable, Random& random);

private:
    glm::ivec2 size_;
    std::vector<int> next_;
};

} // namespace roulis
