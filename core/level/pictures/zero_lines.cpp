#include "core/level/pictures/zero_lines.h"

#include <algorithm>
#include <array>
#include <utility>

namespace roulis {
namespace {

/// A crossing lies between a pixel and the next one east, or north. Its number is twice the pixel's, plus one
/// for north.
constexpr int noCrossing = -1;

Vec2 placeOfCrossing(const SampledField<double>& field, int crossing) {
    const int x = crossing / 2 % field.width;
    const int y = crossing / 2 / field.width;
    const int north = crossing % 2;
    const double here = field.nearest(x, y);
    const double share = here / (here - field.nearest(x + 1 - north, y + north));
    return field.centreOf(x, y) + Vec2(1 - north, north) * field.pixel * share;
}

/// For each crossing, the next along its line, which has the positive side on its left.
std::vector<int> linkCrossings(const SampledField<double>& field) {
    std::vector<int> next(2 * field.values.size(), noCrossing);
    for (int pixel = 0; pixel + field.width < std::ssize(field.values); ++pixel) {
        if (pixel % field.width == field.width - 1)
            continue;
        const std::array corners{pixel, pixel + 1, pixel + 1 + field.width, pixel + field.width};
        const std::array sides{2 * corners[0], 2 * corners[1] + 1, 2 * corners[3], 2 * corners[0] + 1};
        const auto isPositive = [&](int corner) { return field.values[corners[corner % 4]] > 0; };
        for (int side = 0; side < 4; ++side) {
            if (!isPositive(side) || isPositive(side + 1))
                continue;
            int leaving = side + 1;
            while (!isPositive(leaving + 1))
                ++leaving;
            next[sides[side]] = sides[leaving % 4];
        }
    }
    return next;
}

} // namespace

std::vector<Trace> zeroLines(const SampledField<double>& field, Random& random) {
    std::vector<int> next = linkCrossings(field);
    std::vector<bool> isLedTo(next.size());
    for (const int crossing : next)
        if (crossing != noCrossing)
            isLedTo[crossing] = true;
    std::vector<Trace> lines;
    for (const bool closed : {false, true}) {
        for (int first = 0; first < std::ssize(next); ++first) {
            if (next[first] == noCrossing || isLedTo[first] != closed)
                continue;
            Trace line;
            for (int at = first; at != noCrossing; at = std::exchange(next[at], noCrossing))
                line.push_back(placeOfCrossing(field, at));
            if (closed)
                std::ranges::rotate(line,
                                    line.begin() + random.below(static_cast<std::uint32_t>(line.size())));
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

} // namespace roulis
