#include "core/math/portable.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace roulis::portable {
namespace {

// Each function reduces its argument to a short interval, where a Taylor series converges quickly.

template <std::size_t count>
double polynomial(const std::array<double, count>& coefficients, double x) {
    double sum = coefficients.back();
    for (std::size_t power = count - 1; power > 0; --power)
        sum = sum * x + coefficients[power - 1];
    return sum;
}

/// 1/first!, sign/(first + stride)!, sign²/(first + 2 stride)! and so on.
template <std::size_t count>
constexpr std::array<double, count> inverseFactorials(int first, int stride, double sign) {
    std::array<double, count> terms{};
    double term = 1;
    int reached = 0;
    for (std::size_t at = 0; at < count; ++at, term *= sign) {
        while (reached < first + stride * static_cast<int>(at))
            term /= ++reached;
        terms[at] = term;
    }
    return terms;
}

constexpr auto sineSeries = inverseFactorials<8>(1, 2, -1);
constexpr auto cosineSeries = inverseFactorials<8>(0, 2, -1);
constexpr auto exponentialSeries = inverseFactorials<14>(0, 1, 1);
constexpr std::array oddReciprocals{1.0,      1.0 / 3,  1.0 / 5,  1.0 / 7,  1.0 / 9,
                                    1.0 / 11, 1.0 / 13, 1.0 / 15, 1.0 / 17, 1.0 / 19};

double sineNearZero(double x) {
    return x * polynomial(sineSeries, x * x);
}

/// sin(radians + quarterTurns * pi/2).
double shiftedSine(double radians, std::int64_t quarterTurns) {
    // pi/2 in two parts. The first has only 33 bits, so that its multiples are exact.
    constexpr double coarse = 0x1.921FB544p0;
    constexpr double fine = 0x1.0B4611A626331p-34;
    const double turns = std::floor(radians * (2 / pi) + 0.5);
    const double rest = (radians - turns * coarse) - turns * fine;
    const std::int64_t quadrant = static_cast<std::int64_t>(turns) + quarterTurns;
    const double value = (quadrant & 1) != 0 ? polynomial(cosineSeries, rest * rest) : sineNearZero(rest);
    return (quadrant & 2) != 0 ? -value : value;
}

/// For x from 0 to 1.
double arctangent(double x) {
    for (int halving = 0; halving < 2; ++halving)
        x /= 1 + std::sqrt(1 + x * x);
    return 4 * x * polynomial(oddReciprocals, -x * x);
}

} // namespace

double sin(double radians) {
    return std::abs(radians) < 0.78 ? sineNearZero(radians) : shiftedSine(radians, 0);
}

double cos(double radians) {
    return shiftedSine(radians, 1);
}

Vec2 direction(double radians) {
    return {cos(radians), sin(radians)};
}

double atan2(double y, double x) {
    const double across = std::abs(x);
    const double up = std::abs(y);
    if (across == 0 && up == 0)
        return 0;
    const double acute = up <= across ? arctangent(up / across) : pi / 2 - arctangent(across / up);
    const double upper = x < 0 ? pi - acute : acute;
    return y < 0 ? -upper : upper;
}

double exp(double x) {
    x = std::clamp(x, -800.0, 800.0); // Beyond these the result is 0 or infinity anyway.
    const double doublings = std::floor(x / std::numbers::ln2 + 0.5);
    return std::ldexp(polynomial(exponentialSeries, x - doublings * std::numbers::ln2),
                      static_cast<int>(doublings));
}

double log(double x) {
    int doublings = 0;
    double mantissa = std::frexp(x, &doublings);
    if (mantissa < std::numbers::sqrt2 / 2) {
        mantissa *= 2;
        --doublings;
    }
    const double ratio = (mantissa - 1) / (mantissa + 1);
    return doublings * std::numbers::ln2 + 2 * ratio * polynomial(oddReciprocals, ratio * ratio);
}

} // namespace roulis::portable
