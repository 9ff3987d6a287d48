#include "core/maze/clipping/shade.h"

#include "core/math/curve_fitting.h"
#include "core/maze/convex.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

namespace roulis {
namespace {

constexpr double leastContourArea = 0.3;
constexpr double contourTolerance = 0.04;

/// Where a contour passes between two neighbouring samples: the one inside, and the one outside.
using ShadeCrossing = std::pair<std::size_t, std::size_t>;

/// Marching squares: for each crossing, the next.
std::map<ShadeCrossing, ShadeCrossing> linkCrossings(const Shade& shade) {
    std::map<ShadeCrossing, ShadeCrossing> next;
    const auto row = static_cast<std::size_t>(shade.size().x);
    for (std::size_t slot = 0; slot + row + 1 < shade.count(); ++slot) {
        const std::array square{slot, slot + 1, slot + row + 1, slot + row};
        const auto corner = [&](std::size_t at) { return square[at % 4]; };
        for (std::size_t leaves = 0; leaves < 4; ++leaves) {
            if (!shade.isInside(corner(leaves)) || shade.isInside(corner(leaves + 1)))
                continue;
            std::size_t returns = leaves + 2;
            while (!shade.isInside(corner(returns)))
                ++returns;
            next[{corner(leaves), corner(leaves + 1)}] = {corner(returns), corner(returns - 1)};
        }
    }
    return next;
}

} // namespace

Shade::Shade(const Box& box, double samplesPerUnit)
    : origin_(box.min), spacing_(1 / samplesPerUnit), size_(glm::ceil(box.size() * samplesPerUnit) + 1.0),
      values_(static_cast<std::size_t>(size_.x) * size_.y) {}

void Shade::blurAlong(int axis, int reach) {
    const int length = size_[axis];
    std::vector<double> sums(length + 1);
    for (glm::ivec2 sample{0}; sample[1 - axis] < size_[1 - axis]; ++sample[1 - axis]) {
        for (sample[axis] = 0; sample[axis] < length; ++sample[axis])
            sums[sample[axis] + 1] = sums[sample[axis]] + values_[slotOf(sample)];
        for (sample[axis] = 1; sample[axis] + 1 < length; ++sample[axis])
            values_[slotOf(sample)] = static_cast<float>(
                (sums[std::min(sample[axis] + reach + 1, length)] - sums[std::max(sample[axis] - reach, 0)]) /
                (2 * reach + 1));
    }
}

void Shade::blur(int reach) {
    for (int pass = 0; pass < 6; ++pass)
        blurAlong(pass % 2, reach);
}

void Shade::stamp(const Segment& line, double radius) {
    const double soft = 2 * spacing_;
    const auto sampleNear = [&](Vec2 place) {
        return glm::clamp(glm::ivec2(glm::round((place - origin_) / spacing_)), glm::ivec2(1), size_ - 2);
    };
    const glm::ivec2 first = sampleNear(glm::min(line.from, line.to) - (radius + soft));
    const glm::ivec2 last = sampleNear(glm::max(line.from, line.to) + (radius + soft));
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const std::size_t slot = slotOf({x, y});
            const double depth = radius - distanceBetween(line, placeOf(slot));
            values_[slot] =
                std::max(values_[slot], static_cast<float>(std::min(0.5 + depth / soft / 2, 1.0)));
        }
    }
}

std::vector<Chain> Shade::contours() const {
    std::map<ShadeCrossing, ShadeCrossing> next = linkCrossings(*this);
    std::vector<Chain> chains;
    while (!next.empty()) {
        std::vector<Vec2> points;
        for (auto link = next.begin(); link != next.end();) {
            const auto [in, out] = link->first;
            const double share = (values_[in] - 0.5) / (double{values_[in]} - values_[out]);
            points.push_back(glm::mix(placeOf(in), placeOf(out), std::clamp(share, 0.01, 0.99)));
            const ShadeCrossing following = link->second;
            next.erase(link);
            link = next.find(following);
        }
        if (std::abs(signedArea(points)) >= leastContourArea)
            chains.push_back(fitChain(points, Closure::closed, contourTolerance));
    }
    return chains;
}

} // namespace roulis
