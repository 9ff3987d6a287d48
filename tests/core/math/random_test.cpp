#include "core/math/random.h"

#include <gtest/gtest.h>

#include <array>
#include <map>

namespace roulis {
namespace {

TEST(Random, GivesSplitMix64sPublishedSequence) {
    Random random(1234567);
    EXPECT_EQ(random.next(), 6457827717110365317U);
    EXPECT_EQ(random.next(), 3203168211198807973U);
}

TEST(Random, ALargeBoundHasNoBias) {
    // Without rejection, every third value would come up twice as often as the others.
    Random random(1);
    int thirds = 0;
    for (int draw = 0; draw < 30'000; ++draw)
        thirds += random.below(3U << 30) % 3 == 0 ? 1 : 0;
    EXPECT_NEAR(thirds, 10'000, 350);
}

TEST(Random, ShufflesEveryOrderAlike) {
    Random random(2);
    std::map<std::array<int, 3>, int> counts;
    for (int draw = 0; draw < 60'000; ++draw) {
        std::array order{0, 1, 2};
        random.shuffle(order);
        ++counts[order];
    }
    ASSERT_EQ(counts.size(), 6U);
    for (const auto& [order, count] : counts)
        EXPECT_NEAR(count, 10'000, 400);
}

} // namespace
} // namespace roulis
