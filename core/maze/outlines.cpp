#include "core/maze/outlines.h"

#include "core/math/portable.h"

#include <array>
#include <cmath>

namespace roulis {
namespace {

bool inDisc(Vec2 point, Vec2 centre, double radius) {
    return lengthSquared(point - centre) <= radius * radius;
}

bool inCircle(Vec2 point) {
    return inDisc(point, {0, 0}, 1);
}

bool inRing(Vec2 point) {
    return inCircle(point) && !inDisc(point, {0, 0}, 0.42);
}

/// Two lobes that just touch, which makes the cleft deep, and the tangents from them to the tip.
bool inHeart(Vec2 point) {
    const Vec2 folded{std::abs(point.x), point.y};
    return inDisc(folded, {0.5, 0.5}, 0.5) ||
           (folded.y <= 0.45 && folded.x <= 0.9 && 3 * (folded.y + 1) >= 4 * folded.x);
}

bool inDiamond(Vec2 point) {
    return std::abs(point.x) + std::abs(point.y) <= 1.001;
}

bool inTriangle(Vec2 point) {
    return point.y >= -1 && 2 * std::abs(point.x) <= 1 - point.y;
}

bool inHexagon(Vec2 point) {
    constexpr double root3 = std::numbers::sqrt3;
    return 2 * std::abs(point.y) <= root3 && std::abs(point.y) <= root3 * (1 - std::abs(point.x));
}

/// Five arms, stout enough to hold corridors.
bool inStar(Vec2 point) {
    const Vec2 centred = point - Vec2(0, -0.1);
    const double turns = portable::atan2(centred.x, centred.y) * 5 / (2 * pi);
    const Vec2 folded =
        portable::direction(std::abs(turns - std::round(turns)) * 2 * pi / 5) * length(centred);
    const Vec2 tip{1.08, 0};
    const Vec2 armpit = portable::direction(pi / 5) * 0.56;
    return cross(armpit - tip, folded - tip) >= 0;
}

bool inCross(Vec2 point) {
    return std::min(std::abs(point.x), std::abs(point.y)) <= 0.4;
}

bool inCrescent(Vec2 point) {
    return inCircle(point) && !inDisc(point, {0.55, 0}, 0.7);
}

constexpr std::array outlineTable{
    Outline{"circle", "Circle", inCircle},
    Outline{"ring", "Ring", inRing},
    Outline{"heart", "Heart", inHeart},
    Outline{"diamond", "Diamond", inDiamond},
    Outline{"triangle", "Triangle", inTriangle},
    Outline{"hexagon", "Hexagon", inHexagon},
    Outline{"star", "Star", inStar},
    Outline{"cross", "Cross", inCross},
    Outline{"crescent", "Crescent", inCrescent},
};

} // namespace

std::span<const Outline> outlines() {
    return outlineTable;
}

} // namespace roulis
