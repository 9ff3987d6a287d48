#include "core/formats/drawing.h"

#include <cmath>

namespace roulis {
namespace {

double rounded(double value, double parts) {
    return std::round(value * parts) / parts + 0.0;
}

} // namespace

std::string decimalMm(double length) {
    return fmt::format("{}", rounded(length, 1000));
}

std::string describeMm(Vec2 size) {
    return fmt::format("{} x {} mm", rounded(size.x, 100), rounded(size.y, 100));
}

std::string describeMm(Vec3 size) {
    return fmt::format("{} x {}", rounded(size.x, 100), describeMm(Vec2(size.y, size.z)));
}

} // namespace roulis
