#include "core/math/portable.h"
#include "core/math/random.h"

#include <gtest/gtest.h>

#include <cmath>

namespace roulis {
namespace {

TEST(Portable, AgreesWithTheCLibrary) {
    Random random(1);
    for (int trial = 0; trial < 20000; ++trial) {
        const double scale = std::pow(10, random.between(-3, 6));
        const double x = random.between(-1, 1) * scale;
        const double y = random.between(-1, 1) * scale;
        const double power = random.between(-100, 100);
        ASSERT_NEAR(portable::sin(x), std::sin(x), 1e-12) << x;
        ASSERT_NEAR(portable::cos(x), std::cos(x), 1e-12) << x;
        ASSERT_NEAR(portable::atan2(y, x), std::atan2(y, x), 1e-12) << y << ' ' << x;
        ASSERT_NEAR(portable::exp(power) / std::exp(power), 1, 1e-12) << power;
        ASSERT_NEAR(portable::log(scale), std::log(scale), 1e-12) << scale;
    }
}

} // namespace
} // namespace roulis
