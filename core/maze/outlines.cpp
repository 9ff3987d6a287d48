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

Knot arcFrom(Vec2 from, Vec2 via, Vec2 to) {
    return {from, curveThrough(from, via, to).bulge};
}

std::vector<Chain> traceCircle() {
    return {circleChain({0, 0}, 1)};
}

std::vector<Chain> traceRing() {
    return {circleChain({0, 0}, 1), {{{0.42, 0}, -1}, {{-0.42, 0}, -1}}};
}

/// The lobes overlap a little, or the cleft would end in two walls that touch.
std::vector<Chain> traceHeart() {
    const Vec2 tip{0, -1};
    const Vec2 centre{0.485, 0.485};
    const double radius = 1 - centre.x;
    const Vec2 cleft{0, centre.y + std::sqrt(radius * radius - centre.x * centre.x)};
    const Vec2 up = centre - tip;
    const double side = std::sqrt(lengthSquared(up) - radius * radius);
    const Knot lobe =
        arcFrom(tip + (up * side - leftOf(up) * radius) * (side / lengthSquared(up)), {centre.x, 1}, cleft);
    return {{{tip}, lobe, {cleft, lobe.bulge}, {{-lobe.at.x, lobe.at.y}}}};
}

std::vector<Chain> traceDiamond() {
    return {chainThrough(std::array<Vec2, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}})};
}

std::vector<Chain> traceTriangle() {
    return {chainThrough(std::array<Vec2, 3>{{{-1, -1}, {1, -1}, {0, 1}}})};
}

std::vector<Chain> traceHexagon() {
    Chain chain;
    for (int corner = 0; corner < 6; ++corner)
        chain.push_back({portable::direction(corner * pi / 3)});
    return {chain};
}

std::vector<Chain> traceStar() {
    Chain chain;
    for (int corner = 0; corner < 10; ++corner)
        chain.push_back({Vec2(0, -0.1) +
                         portable::direction(pi / 2 + corner * pi / 5) * (corner % 2 == 0 ? 1.05 : 0.55)});
    return {chain};
}

std::vector<Chain> traceCross() {
    Chain chain;
    for (const Vec2 arm : {Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0), Vec2(0, -1)})
        for (const Vec2 corner : {Vec2(1, -0.4), Vec2(1, 0.4), Vec2(0.4, 0.4)})
            chain.push_back({arm * corner.x + leftOf(arm) * corner.y});
    return {chain};
}

std::vector<Chain> traceCrescent() {
    const double x = (1 + 0.55 * 0.55 - 0.7 * 0.7) / (2 * 0.55);
    const Vec2 upper{x, std::sqrt(1 - x * x)};
    const Vec2 lower{x, -upper.y};
    return {{arcFrom(upper, {-1, 0}, lower), arcFrom(lower, {0.55 - 0.7, 0}, upper)}};
}

constexpr std::array outlineStyleTable{
    OutlineStyle{"cells", "Whole cells", "The board is made of whole cells."},
    OutlineStyle{"smooth", "Smooth", "The cells are clipped to the true curve of the shape."},
};

constexpr std::array outlineTable{
    Outline{"circle", "Circle", inCircle, traceCircle},
    Outline{"ring", "Ring", inRing, traceRing},
    Outline{"heart", "Heart", inHeart, traceHeart},
    Outline{"diamond", "Diamond", inDiamond, traceDiamond},
    Outline{"triangle", "Triangle", inTriangle, traceTriangle},
    Outline{"hexagon", "Hexagon", inHexagon, traceHexagon},
    Outline{"star", "Star", inStar, traceStar},
    Outline{"cross", "Cross", inCross, traceCross},
    Outline{"crescent", "Crescent", inCrescent, traceCrescent},
};

} // namespace

std::span<const Outline> outlines() {
    return outlineTable;
}

std::span<const OutlineStyle> outlineStyles() {
    return outlineStyleTable;
}

} // namespace roulis
