// Wilson's algorithm on the posts of a square grid. Each inner post ends up with one wall, which leads
// towards the outer wall, so a byte holds all that there is to know about it.
#include "core/maze/generators/algorithms.h"

#include <array>

namespace roulis {
namespace {

using Kind = GeneratorStep::Kind;

// A post's byte: the way that the walk last left it, and whether that wall is built.
enum : std::uint8_t { east, north, west, south, built = 4 };

class Posts {
public:
    Posts(int width, int height)
        : width_(width), height_(height), stride_(width + 1), posts_(stride_ * (height + 1), built) {
        for (std::ptrdiff_t y = 1; y < height_; ++y)
            std::fill_n(&posts_[y * stride_ + 1], width_ - 1, east);
    }

    /// `watch` hears of every step. An empty one costs nothing.
    template <class Watch>
    void buildWalls(Carver& carver, Watch watch) {
        // The compiler must assume that a store to a byte changes anything, so all else is held in locals.
        const std::array<std::ptrdiff_t, 4> moves{1, stride_, -1, -stride_};
        std::uint8_t* const posts = posts_.data();
        const std::ptrdiff_t count = std::ssize(posts_);
        Random random = carver.random;
        std::uint64_t bits = 0;
        int drawsLeft = 0;
        for (std::ptrdiff_t first = 0; first < count; ++first) {
            if (posts[first] >= built)
                continue;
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

    /// Opens every inner edge that has no wall, in one pass in the order of the edges.
    void openDoors(EdgeSet& doors) const {
        for (std::ptrdiff_t y = 0; y < height_; ++y) {
            const std::uint8_t* const below = &posts_[y * stride_];
            const std::uint8_t* const above = below + stride_;
            for (std::ptrdiff_t x = 0; x < width_; ++x) {
                // The outer wall's posts point east. That is wrong only for those of the west side.
                const bool eastOpen =
                    (x + 1 < width_) & (below[x + 1] != (north | built)) & (above[x + 1] != (south | built));
                const bool northOpen = (y + 1 < height_) & ((x == 0) | (above[x] != (east | built))) &
                                       (above[x + 1] != (west | built));
                const std::uint32_t edge = eastSide(x, y);
                doors.set(EdgeId{edge}, eastOpen);
                doors.set(EdgeId{edge + 1}, northOpen);
            }
        }
    }

    /// The edge between two posts that are neighbours.
    EdgeId edgeBetween(std::ptrdiff_t a, std::ptrdiff_t b) const {
        const std::ptrdiff_t x = std::min(a, b) % stride_;
        const std::ptrdiff_t y = std::min(a, b) / stride_;
        return EdgeId{std::abs(a - b) == 1 ? eastSide(x, y - 1) + 1 : eastSide(x - 1, y)};
    }

private:
    /// A square's north side follows its east side. Only the first row and column add south and west sides.
    std::uint32_t eastSide(std::ptrdiff_t x, std::ptrdiff_t y) const {
        const std::ptrdiff_t before = y == 0 ? 3 * x + 1 : width_ + y * (2 * width_ + 1) + 2 * x;
        return static_cast<std::uint32_t>(before + (x > 0 ? 1 : 0));
    }

    std::ptrdiff_t width_;
    std::ptrdiff_t height_;
    std::ptrdiff_t stride_;
    std::vector<std::uint8_t> posts_;
};

} // namespace

void carveWilsonSquares(int width, int height, Carver& carver) {
    Posts posts(width, height);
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
