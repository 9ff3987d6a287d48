// Elementary functions built from + - * / and sqrt alone, which IEEE 754 fixes to the bit. The C library's
// versions differ between systems, so a maze or a run must never depend on them. Good to 1e-12.
#pragma once

#include "core/math/vec.h"

#include <numbers>

namespace roulis {

constexpr double pi = std::numbers::pi;
constexpr double radiansPerDegree = pi / 180;

namespace portable {

/// For angles of up to a million radians.
double sin(double radians);
double cos(double radians);
/// The unit vector at this angle anticlockwise from east.
Vec2 direction(double radians);
/// From -pi to pi.
double atan2(double y, double x);
double exp(double x);
/// For x > 0.
double log(double x);

} // namespace portable
} // namespace roulis
