#include "core/level/pictures/square_tours.h"

#include "core/maze/disjoint_sets.h"

#include <algorithm>
#include <utility>

namespace roulis {

std::array<int, 4> SquareTours::beside(int square) const {
    const int x = square % size_.x;
    const int y = square / size_.x;
    return {x + 1 < size_.x ? square + 1 : none, y + 1 < size_.y ? square + size_.x : none,
            x > 0 ? square - 1 : none, y > 0 ? square - size_.x : none};
}

std::array<int, 4> SquareTours::squaresOf(int block) const {
    const int first = 2 * (block / (size_.x / 2) * size_.x + block % (size_.x / 2));
    return {first, first + 1, first + 1 + size_.x, first + size_.x};
}

void SquareTours::tourBlocks(const std::vector<bool>& chosen, std::uint32_t mostBlocks, Random& random) {
    const int across = size_.x / 2;
    std::vector<std::pair<int, int>> joints;
    for (int block = 0; block < blockCount(); ++block) {
        if (!chosen[block])
            continue;
        const std::array<int, 4> squares = squaresOf(block);
        for (int corner = 0; corner < 4; ++corner)
            next_[squares[corner]] = squares[(corner + 1) % 4];
        if (block % across > 0 && chosen[block - 1])
            joints.emplace_back(block - 1, block);
        if (block >= across && chosen[block - across])
            joints.emplace_back(block - across, block);
    }
    random.shuffle(joints);
    DisjointSets trees(blockCount());
    for (const auto& [first, second] : joints) {
        if (trees.sizeOf(first) + trees.sizeOf(second) > mostBlocks || !trees.join(first, second))
            continue;
        // Two tours that pass each other become one when they swap their next steps.
        const bool northward = second - first == across;
        std::swap(next_[squaresOf(first)[northward ? 2 : 1]], next_[squaresOf(second)[northward ? 0 : 3]]);
    }
}

void SquareTours::takeIn(const std::vector<bool>& wanted, const std::vector<bool>& movable, Random& random) {
    std::vector<int> pending;
    for (int square = 0; square < std::ssize(next_); ++square)
        if (next_[square] != none && movable[square])
            pending.push_back(square);
    random.shuffle(pending);
    const auto isFree = [&](int square) { return square != none && wanted[square] && next_[square] == none; };
    for (std::size_t at = 0; at < pending.size(); ++at) {
        const int from = pending[at];
        const int to = next_[from];
        for (int side = 0; side < 4; ++side) {
            const int out = beside(from)[side];
            const int back = beside(to)[side];
            if (!isFree(out) || !isFree(back))
                continue;
            next_[from] = out;
            next_[out] = back;
            next_[back] = to;
            pending.insert(pending.end(), {from, out, back});
            break;
        }
    }
}

} // namespace roulis
