#include "core/level/reach/way.h"
#include "core/maze/tilings/tilings.h"
#include "tests/scenes/newcomer.h"
#include "tests/scenes/scenes.h"

#include <gtest/gtest.h>

namespace roulis {
namespace {

TEST(DefaultTimeLimit, IsEnoughForMostNewcomersButNotByFar) {
    for (const Tiling& tiling : tilings()) {
        std::vector<double> shares;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const Level level = scenes::generated({.tiling = std::string(tiling.name), .seed = seed});
            shares.push_back(scenes::newcomerSeconds(level, seed) / timeLimitSeconds(level));
        }
        std::ranges::sort(shares);
        EXPECT_LT(shares[17], 1) << tiling.name;
        EXPECT_GT(shares[10], 1.0 / 3) << tiling.name;
    }
}

} // namespace
} // namespace roulis
