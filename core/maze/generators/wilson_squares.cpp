// Wilson's algorithm on the posts of a square grid. Each inner post ends up with one wall, which leads
// towards the outer wall, so a byte holds all that there is to know about it.
#include "core/maze/generators/algorithms.h"
#include "core/maze/whole_grid.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace roulis {
namespace {

using Kind = GeneratorStep::Kind;

// A post's byte: the way that the walk last left it, and whether that wall is built.
enum : std::uint8_t { east, north, west, south, built = 4, onOuterWall = 8 | built };

/// For the post at one corner of a square, by its byte: 1 if its wall is the square's east side, and 2 if the
/// north.
constexpr std::array<std::uint8_t, onOuterWall + 1> sidesWalled(bool isEast, bool isNorth) {
    std::array<std::uint8_t, onOuterWall + 1> sides{};
    sides[(isNorth ? south : north) | built] = isEast ? 1 : 0;
    sides[(isEast ? west : east) | built] = isNorth ? 2 : 0;
    return sides;
}

constexpr auto walledFromSouthEast = sidesWalled(true, false);
constexpr auto walledFromNorthEast = sidesWalled(true, true);
constexpr auto walledFromNorthWest = sidesWalled(false, true);

constexpr std::ptrdiff_t postsInWord = 8;

/// The first post from this one on that has no wall, or else no less than `count`. It looks at a word of them
/// at a time, since the processor would guess wrongly where a loop over bytes ends.
inline std::ptrdiff_t nextLoosePost(const std::uint8_t* posts, std::ptrdiff_t from, std::ptrdiff_t count) {
    for (; from < count; from += postsInWord) {
        std::uint64_t word = 0;
        std::memcpy(&word, posts + from, postsInWord);
        if (const std::uint64_t loose = ~word & std::uint64_t{built} * 0x0101010101010101; loose != 0)
            return from + (std::endian::native == std::endian::little ? std::countr_zero(loose)
                                                                      : std::countl_zero(loose)) /
                              8;
    }
    return from;
}

class Posts {
public:
    explicit Posts(WholeGrid grid)
        : grid_(grid), stride_(grid.width + 1),
          posts_(stride_ * (grid.height + 1) + postsInWord, onOuterWall) {
        for (std::ptrdiff_t y = 1; y < grid.height; ++y)
            std::fill_n(&posts_[y * stride_ + 1], grid.width - 1, east);
    }

    /// `watch` hears of every step. An empty one costs nothing.
    template <class Watch>
    void buildWalls(Carver& carver, Watch watch) {
        // The compiler must assume that a store to a byte changes anything, so all else is held in locals.
        const std::array<std::ptrdiff_t, 4> moves{1, stride_, -1, -stride_};
        std::uint8_t* const posts = posts_.data();
        const std::ptrdiff_t count = std::ssize(posts_) - postsInWord;
        Random random = carver.random;
        std::uint64_t bits = 0;
        int drawsLeft = 0;
        for (std::ptrdiff_t first = 0; (first = nextLoosePost(posts, first + 1, count)) < count;) {
            carver.pace(first, count);
            watch(Kind::began, first, first);
            std::ptrdiff_t post = first;
            do {
                if (drawsLeft-- == 0) {
                    bits = random.next();
                    drawsLeft = 31;
                }
                const std::uint8_t way = bits & 3;
                bits >>= 2;
                posts[post] = way;
                watch(Kind::walked, post, post + moves[way]);
                post += moves[way];
            } while (posts[post] < built);

            const std::ptrdiff_t last = post;
            post = first;
            do {
                const std::uint8_t way = posts[post];
                posts[post] = way | built;
                watch(Kind::closed, post, post + moves[way]);
                post += moves[way];
            } while (post != last);
        }
        carver.random = random;
    }

    /// Opens every inner edge that has no wall, a word of them at a time.
    void openDoors(EdgeSet& doors) const {
        for (std::uint32_t y = 0; y < grid_.height; ++y) {
            const std::uint8_t* const below = &posts_[y * stride_];
            const std::uint8_t* const above = below + stride_;
            for (std::uint32_t first = 0, count = 0; first < grid_.width; first += count) {
                count = grid_.squaresInRun(first, y);
                std::uint64_t walls = 0;
                for (std::uint32_t x = first + count; x-- > first;)
                    walls = walls << 2 | walledFromSouthEast[below[x + 1]] |
                            walledFromNorthEast[above[x + 1]] | walledFromNorthWest[above[x]];
                doors.setRun(grid_.eastSide(first, y), 2 * count, ~walls & UINT64_MAX >> (64 - 2 * count));
            }
            doors.erase(grid_.eastSide(grid_.width - 1, y));
        }
        for (std::uint32_t x = 0; x < grid_.width; ++x)
            doors.erase(grid_.northSide(x, grid_.height - 1));
    }

    /// The edge between two posts that are neighbours.
    EdgeId edgeBetween(std::ptrdiff_t a, std::ptrdiff_t b) const {
        const auto x = static_cast<std::uint32_t>(std::min(a, b) % stride_);
        const auto y = static_cast<std::uint32_t>(std::min(a, b) / stride_);
        return std::abs(a - b) == 1 ? grid_.southSide(x, y) : grid_.westSide(x, y);
    }

private:
    WholeGrid grid_;
    std::ptrdiff_t stride_;
    std::vector<std::uint8_t> posts_;
};

} // namespace

void carveWilsonSquares(int width, int height, Carver& carver) {
    Posts posts({static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)});
    if (carver.isWatched()) {
        carver.report({Kind::cleared});
        posts.buildWalls(carver, [&](Kind kind, std::ptrdiff_t from, std::ptrdiff_t to) {
            carver.report({kind, from == to ? EdgeId{} : posts.edgeBetween(from, to), static_cast<Node>(to)});
        });
    } else {
        posts.buildWalls(carver, [](Kind /*kind*/, std::ptrdiff_t /*from*/, std::ptrdiff_t /*to*/) {});
    }
    posts.openDoors(carver.doors);
}

} // namespace roulis
