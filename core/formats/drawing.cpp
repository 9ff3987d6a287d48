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

Phrase describeMm(Vec2 size) {
    return say("size.flat"_id, "{} x {} mm", rounded(size.x, 100), rounded(size.y, 100));
}

Phrase describeMm(Vec3 size) {
    return say("size.solid"_id, "{} x {} x {} mm", rounded(size.x, 100), rounded(size.y, 100),
               rounded(size.z, 100));
}

} // namespace roulis
