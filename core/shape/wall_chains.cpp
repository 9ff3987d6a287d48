#include "core/shape/wall_chains.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>

namespace roulis {
namespace {

/// The curves that are in no chain yet, found by their ends.
class LooseCurves {
public:
    explicit LooseCurves(std::span<const WallCurve> curves) : curves_(curves), taken_(curves.size()) {
        for (std::size_t number = 0; number < curves.size(); ++number)
            for (const Vec2 end : {curves[number].curve.from, curves[number].curve.to})
                ends_.push_back({keyOf(end, curves[number].extra), number});
        std::ranges::stable_sort(ends_, {}, &End::key);
    }

    /// Whether it was still loose.
    bool take(std::size_t number) {
        const bool loose = !taken_[number] && curves_[number].curve.from != curves_[number].curve.to;
        taken_[number] = true;
        return loose;
    }

    /// Adds the curves that follow on from the last.
    void carryOn(std::vector<Curve>& run, double extra) {
        while (const std::optional<Curve> next = takeAfter(run.back(), extra)) {
            const Vec2 in = run.back().to - run.back().from;
            const Vec2 out = next->to - next->from;
            if (run.back().isStraight() && next->isStraight() &&
                std::abs(cross(in, out)) < 1e-12 * dot(in, out))
                run.back().to = next->to;
            else
                run.push_back(*next);
        }
    }

private:
    using Key = std::tuple<double, double, double>;
    struct End {
        Key key;
        std::size_t curve;
    };

    static Key keyOf(Vec2 end, double extra) { return {end.x, end.y, extra}; }

    std::optional<Curve> takeAfter(const Curve& last, double extra) {
        const Vec2 heading = -last.reversed().heading();
        std::optional<Curve> best;
        std::size_t bestNumber = 0;
        for (const End& end : std::ranges::equal_range(ends_, keyOf(last.to, extra), {}, &End::key)) {
            const Curve& own = curves_[end.curve].curve;
            if (taken_[end.curve] || own.from == own.to)
                continue;
            const Curve next = own.from == last.to ? own : own.reversed();
            if (!best || dot(heading, next.heading()) > dot(heading, best->heading())) {
                best = next;
                bestNumber = end.curve;
            }
        }
        if (best)
            taken_[bestNumber] = true;
        return best;
    }

    std::span<const WallCurve> curves_;
    std::vector<bool> taken_;
    std::vector<End> ends_;
};

} // namespace

std::vector<FreeWall> wallChains(std::span<const WallCurve> curves) {
    LooseCurves loose(curves);
    std::vector<FreeWall> walls;
    for (std::size_t first = 0; first < curves.size(); ++first) {
        if (!loose.take(first))
            continue;
        std::vector<Curve> run{curves[first].curve};
        for (int end = 0; end < 2; ++end) {
            loose.carryOn(run, curves[first].extra);
            std::ranges::reverse(run);
            std::ranges::transform(run, run.begin(), &Curve::reversed);
        }
        FreeWall& wall = walls.emplace_back(FreeWall{{}, curves[first].extra});
        for (const Curve& curve : run)
            wall.chain.push_back({curve.from, curve.bulge + 0.0});
        wall.chain.push_back({run.back().to});
    }
    return walls;
}

} // namespace roulis
