#include "core/math/lattice.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

TEST(Lattice, APointOnAHugeCircleIsNotInItAndItsInnerNeighbourIs) {
    // (m² - n², 2mn) is m² + n² from the origin. The terms have over 100 bits, and cancel exactly.
    for (int m = 7000; m < 7100; ++m) {
        const int n = 3 * m - 18'999;
        const int radius = m * m + n * n;
        const LatticePoint on(m * m - n * n, 2 * m * n);
        const auto holds = [&](LatticePoint p) {
            return inCircle({-on.y, on.x}, {-radius, 0}, {0, -radius}, p);
        };
        EXPECT_FALSE(holds(on));
        EXPECT_FALSE(holds(on + LatticePoint(1, 0)));
        EXPECT_TRUE(holds(on - LatticePoint(1, 0)));
        EXPECT_TRUE(holds({0, 0}));
    }
}

TEST(Lattice, AShareIsRoundedExactlyWhereADoubleCannotTellItFromAHalf) {
    constexpr std::int64_t half = (std::int64_t{1} << 54) - 3;
    constexpr int length = 8 * latticeReach + 1;
    for (const int sign : {1, -1}) {
        EXPECT_EQ(roundedShare(length, sign * half, sign * 2 * half), length / 2 + 1);
        EXPECT_EQ(roundedShare(1, sign * (half - 1), sign * 2 * half), 0);
        EXPECT_EQ(roundedShare(length, sign * (half - 1), sign * 2 * half), length / 2);
        EXPECT_EQ(roundedShare(-length, sign * half, sign * 2 * half), -(length / 2));
        EXPECT_EQ(roundedShare(-length, sign * (half + 1), sign * 2 * half), -(length / 2) - 1);
    }
}

} // namespace
} // namespace roulis
