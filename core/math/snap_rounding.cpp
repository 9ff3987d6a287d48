#include "core/math/snap_rounding.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <span>
#include <tuple>

namespace roulis {
namespace {

using Line = Side<LatticePoint>;

/// Squares that hold a few sides each, so that only neighbours are compared.
class Buckets {
public:
    explicit Buckets(std::span<const Line> sides) {
        Box bounds;
        for (const Line& side : sides)
            bounds.include(side.from);
        bounds = bounds.grown(2 * margin);
        origin_ = bounds.min;
        size_ = std::ceil(std::sqrt(bounds.size().x * bounds.size().y / static_cast<double>(sides.size())));
        rows_ = place(bounds.max).y + 1;
        count_ = (place(bounds.max).x + 1) * rows_;
    }

    std::size_t count() const { return count_; }
    std::size_t of(LatticePoint point) const { return place(point).x * rows_ + place(point).y; }

    /// Each bucket within a pixel of the side, once.
    template <class Visit>
    void along(const Line& side, Visit visit) const {
        const Vec2 west = side.from.x < side.to.x ? side.from : side.to;
        const Vec2 east = side.from.x < side.to.x ? side.to : side.from;
        const auto yAt = [&](double x) {
            return glm::mix(west.y, east.y,
                            std::clamp((x - west.x) / std::max(east.x - west.x, 1e-9), 0.0, 1.0));
        };
        for (int column = place(west - margin).x; column <= place(east + margin).x; ++column) {
            const double left = origin_.x + column * size_;
            const double one = yAt(left - 2 * margin);
            const double other = yAt(left + size_ + 2 * margin);
            const int last = place({left, std::max(one, other) + margin}).y;
            for (int row = place({left, std::min(one, other) - margin}).y; row <= last; ++row)
                visit(column * rows_ + row);
        }
    }

private:
    static constexpr double margin = 1;

    glm::ivec2 place(Vec2 point) const { return (point - origin_) / size_; }

    Vec2 origin_;
    double size_;
    std::size_t rows_;
    std::size_t count_;
};

/// Halves are rounded up, so that a pixel owns its west and south edges.
std::optional<LatticePoint> crossing(const Line& a, const Line& b) {
    if (!separates(a.from, a.to, b.from, b.to) || !separates(b.from, b.to, a.from, a.to))
        return std::nullopt;
    const std::int64_t before = leftness(b.from, b.to, a.from);
    const std::int64_t whole = before - leftness(b.from, b.to, a.to);
    const LatticePoint run = a.to - a.from;
    return a.from + LatticePoint(roundedShare(run.x, before, whole), roundedShare(run.y, before, whole));
}

bool touchesPixel(const Line& side, LatticePoint centre) {
    if (centre != glm::clamp(centre, glm::min(side.from, side.to), glm::max(side.from, side.to)))
        return false;
    const LatticePoint run = side.to - side.from;
    const std::int64_t offset = 2 * leftness(side.from, side.to, centre);
    const bool throughOwnCorner = offset == run.x - run.y;
    return std::abs(offset) < std::abs(run.x) + std::abs(run.y) || throughOwnCorner;
}

/// Each once, and sorted by bucket. There are none if it gave up.
std::vector<LatticePoint> hotPixels(std::span<const Line> sides, const Buckets& buckets, std::size_t most) {
    constexpr std::size_t comparisonsPerPoint = 50;
    std::vector<std::pair<std::size_t, const Line*>> entries;
    for (const Line& side : sides) {
        buckets.along(side, [&](std::size_t bucket) { entries.emplace_back(bucket, &side); });
        if (entries.size() / 3 > most)
            return {};
    }
    std::ranges::sort(entries);

    std::vector<std::tuple<std::size_t, int, int>> hot;
    const auto heat = [&](LatticePoint pixel) { hot.emplace_back(buckets.of(pixel), pixel.x, pixel.y); };
    for (const Line& side : sides)
        heat(side.from);
    std::size_t comparisons = 0;
    for (auto one = entries.begin(); one != entries.end(); ++one) {
        for (auto other = one + 1; other != entries.end() && other->first == one->first;
             ++other, ++comparisons)
            if (const std::optional<LatticePoint> pixel = crossing(*one->second, *other->second))
                heat(*pixel);
        if (hot.size() > most || comparisons / comparisonsPerPoint > most)
            return {};
    }
    std::ranges::sort(hot);

    std::vector<LatticePoint> pixels;
    for (const auto& [bucket, x, y] : hot)
        if (pixels.empty() || pixels.back() != LatticePoint(x, y))
            pixels.emplace_back(x, y);
    return pixels;
}

} // namespace

Untangled snapRound(const std::vector<Line>& sides) {
    return *snapRound(sides, SIZE_MAX);
}

std::optional<Untangled> snapRound(const std::vector<Line>& sides, std::size_t mostPoints) {
    if (sides.empty())
        return Untangled{};
    const Buckets buckets(sides);
    Untangled untangled{hotPixels(sides, buckets, mostPoints)};
    const std::vector<LatticePoint>& pixels = untangled.points;
    if (pixels.empty())
        return std::nullopt;
    std::vector<std::uint32_t> firstIn(buckets.count() + 1);
    for (const LatticePoint pixel : pixels)
        ++firstIn[buckets.of(pixel) + 1];
    std::partial_sum(firstIn.begin(), firstIn.end(), firstIn.begin());

    std::vector<std::uint32_t> touched;
    for (const Line& side : sides) {
        touched.clear();
        buckets.along(side, [&](std::size_t bucket) {
            for (std::uint32_t at = firstIn[bucket]; at < firstIn[bucket + 1]; ++at)
                if (touchesPixel(side, pixels[at]))
                    touched.push_back(at);
        });
        std::ranges::sort(touched, {},
                          [&](std::uint32_t at) { return aheadness(side.from, side.to, pixels[at]); });
        for (std::size_t at = 1; at < touched.size(); ++at)
            untangled.sides.push_back({touched[at - 1], touched[at], side.region});
        if (untangled.sides.size() / 3 > mostPoints)
            return std::nullopt;
    }
    return untangled;
}

} // namespace roulis
