#include "core/level/model/stroke_digits.h"

#include "core/math/portable.h"

#include <array>
#include <string>
#include <vector>

namespace roulis {
namespace {

// In heights of a digit.
constexpr double digitWidth = 0.56;
constexpr double digitPitch = 0.84;
constexpr double digitStroke = 0.14;

/// A point, or an arc about it. The pen goes straight from each to the next.
struct PenMove {
    double x;
    double y;
    double radius = 0;
    double fromDegrees = 0;
    double toDegrees = 0;
};

const std::vector<PenMove>& penMovesOf(char digit) {
    static const std::array<std::vector<PenMove>, 10> table{{
        {{0.28, 0.28, 0.28, 180, 360}, {0.28, 0.72, 0.28, 0, 180}, {0, 0.28}},
        {{0.08, 0.78}, {0.36, 1}, {0.36, 0}},
        {{0.28, 0.73, 0.27, 170, -40}, {0, 0}, {0.56, 0}},
        {{0.28, 0.765, 0.235, 160, -90}, {0.28, 0.265, 0.265, 90, -165}},
        {{0.44, 0}, {0.44, 1}, {0, 0.28}, {0.56, 0.28}},
        {{0.52, 1}, {0.1, 1}, {0.25, 0.31, 0.31, 130, -143}},
        {{0.36, 1}, {0.28, 0.28, 0.28, 150, 510}},
        {{0, 1}, {0.56, 1}, {0.18, 0}},
        {{0.28, 0.77, 0.23, -90, 270}, {0.28, 0.27, 0.27, 90, -270}},
        {{0.2, 0}, {0.28, 0.72, 0.28, -30, 330}},
    }};
    return table.at(digit - '0');
}

Chain digitChain(char digit, Vec2 corner, double height) {
    Chain chain;
    const auto goTo = [&](Vec2 point, double bulge) {
        const Vec2 at = corner + point * height;
        if (!chain.empty() && distance(chain.back().at, at) < 1e-6 * height)
            chain.pop_back();
        chain.push_back({at, bulge});
    };
    for (const PenMove& move : penMovesOf(digit)) {
        // In two halves, since one arc cannot close a circle.
        const double half = (move.toDegrees - move.fromDegrees) / 2 * pi / 180;
        const Vec2 quarter = portable::direction(half / 4);
        for (int part = 0; part <= 2; ++part)
            goTo(Vec2(move.x, move.y) +
                     portable::direction(move.fromDegrees * pi / 180 + part * half) * move.radius,
                 part < 2 ? quarter.y / quarter.x : 0);
    }
    return chain;
}

} // namespace

Vec2 digitsSize(std::string_view digits, double height) {
    return (Vec2(digitWidth + digitPitch * (static_cast<double>(digits.size()) - 1), 1) + digitStroke) *
           height;
}

FloorMark digitsMark(std::string_view digits, Vec2 centre, double height) {
    FloorMark mark{.width = digitStroke * height, .text = std::string(digits)};
    Vec2 corner = centre - (digitsSize(digits, height) - mark.width) / 2.0;
    for (const char digit : digits) {
        mark.chains.push_back(digitChain(digit, corner, height));
        corner.x += digitPitch * height;
    }
    return mark;
}

} // namespace roulis
