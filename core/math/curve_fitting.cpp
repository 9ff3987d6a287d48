#include "core/math/curve_fitting.h"

#include <algorithm>
#include <cmath>

namespace roulis {

namespace {

/// The cosine of the least turn that is a corner.
constexpr double cornerCosine = 0.5;

/// The bulge of an arc whose chord lies this way from its heading.
double bulgeFor(Vec2 heading, Vec2 chord) {
    return std::clamp(cross(heading, chord) / std::max(length(chord) + dot(heading, chord), 1e-12), -4.0,
                      4.0);
}

/// Two arcs that leave and arrive with these headings, and meet without a kink.
std::pair<Curve, Curve> biarc(Vec2 from, Vec2 leaving, Vec2 to, Vec2 arriving) {
    const Vec2 chord = to - from;
    const double ahead = dot(chord, leaving + arriving);
    const double root =
        std::sqrt(ahead * ahead + 2 * (1 - dot(leaving, arriving)) * lengthSquared(chord) + 1e-24);
    const double arm = std::min(lengthSquared(chord) / std::max(ahead + root, 1e-12), length(chord));
    const Vec2 joint = (from + to + (leaving - arriving) * arm) / 2.0;
    return {{from, joint, bulgeFor(leaving, joint - from)}, {joint, to, -bulgeFor(arriving, to - joint)}};
}

class ChainFitter {
public:
    ChainFitter(std::vector<Vec2> points, Closure closure, double tolerance)
        : points_(std::move(points)), closed_(closure == Closure::closed), tolerance_(tolerance) {}

    Chain fit() {
        const std::vector<int> corners = findCorners();
        if (closed_ && corners.empty()) {
            fitRun(0, headingAt(0, -count(), count()), count(), headingAt(0, -count(), count()));
            return std::move(chain_);
        }
        for (std::size_t at = 0; at + (closed_ ? 0 : 1) < corners.size(); ++at) {
            const int first = corners[at];
            const int last = at + 1 < corners.size() ? corners[at + 1] : corners.front() + count();
            fitRun(first, headingAt(first, first, last), last, headingAt(last, first, last));
        }
        if (!closed_)
            chain_.push_back({points_.back()});
        return std::move(chain_);
    }

private:
    int count() const { return static_cast<int>(points_.size()); }
    Vec2 point(int at) const { return points_[(at + count()) % count()]; }

    /// The first point towards `limit` that is far enough off for its bearing to be more than jitter.
    int strideFrom(int at, int limit) const {
        int other = at;
        while (other != limit && distance(point(other), point(at)) < 5 * tolerance_)
            other += limit > at ? 1 : -1;
        return other;
    }

    /// That of the circle through this point and two others of the run.
    Vec2 headingAt(int at, int first, int last) const {
        const int before = strideFrom(at, first);
        const int after = strideFrom(at, last);
        if (before == at)
            return headingOf(point(at), point(after), point(strideFrom(after, last)));
        if (after == at)
            return -headingOf(point(at), point(before), point(strideFrom(before, first)));
        return headingOf(point(at), point(after), point(before));
    }

    static Vec2 headingOf(Vec2 from, Vec2 via, Vec2 to) {
        if (from == to)
            return from == via ? Vec2(1, 0) : normalize(via - from);
        const Vec2 near = via - from;
        const Vec2 far = to - from;
        const Vec2 way = near / std::max(lengthSquared(near), 1e-24) - far / lengthSquared(far);
        return normalize(via == to ? far : way);
    }

    double cosineAt(int at) const {
        const Vec2 in = point(at) - point(strideFrom(at, closed_ ? at - count() / 3 : 0));
        const Vec2 out = point(strideFrom(at, closed_ ? at + count() / 3 : count() - 1)) - point(at);
        const double shorter = std::min(length(in), length(out));
        return shorter < 2 * tolerance_ ? 1 : dot(normalize(in), normalize(out));
    }

    /// The sharpest point of each sharp turn, and the ends of an open line.
    std::vector<int> findCorners() const {
        std::vector<int> corners;
        for (int at = 0; at < count(); ++at) {
            const double cosine = cosineAt(at);
            const bool isEnd = !closed_ && (at == 0 || at == count() - 1);
            if (!isEnd && cosine > cornerCosine)
                continue;
            if (isEnd || corners.empty() || distance(point(corners.back()), point(at)) >= 5 * tolerance_)
                corners.push_back(at);
            else if (cosine < cosineAt(corners.back()) && (closed_ || corners.back() != 0))
                corners.back() = at;
        }
        return corners;
    }

    bool fits(int first, int last, const Curve& one, const Curve& other) const {
        double run = 0;
        for (int at = first + 1; at <= last; ++at) {
            run += distance(point(at - 1), point(at));
            if (std::min(distanceTo(one, point(at)), distanceTo(other, point(at))) > tolerance_)
                return false;
        }
        // Arcs can pass by every point and still loop out between two of them.
        return one == other || one.length() + other.length() < 1.05 * run + tolerance_;
    }

    void fitRun(int first, Vec2 leaving, int last, Vec2 arriving) {
        const Curve line{point(first), point(last)};
        if (line.from != line.to) {
            const Vec2 along = normalize(line.to - line.from);
            const bool aligned = std::min(dot(along, leaving), dot(along, arriving)) > 0.9995;
            const bool wholeRun = chain_.empty() && !closed_ && last == count() - 1;
            if ((aligned || wholeRun) && fits(first, last, line, line))
                return chain_.push_back({line.from});
            if (const auto [one, other] = biarc(line.from, leaving, line.to, arriving);
                fits(first, last, one, other)) {
                chain_.push_back({one.from, one.bulge});
                return chain_.push_back({other.from, other.bulge});
            }
        }
        if (last - first < 2)
            return chain_.push_back({line.from});
        const int middle = (first + last) / 2;
        const Vec2 heading = headingAt(middle, first, last);
        fitRun(first, leaving, middle, heading);
        fitRun(middle, heading, last, arriving);
    }

    std::vector<Vec2> points_;
    bool closed_;
    double tolerance_;
    Chain chain_;
};

} // namespace

Chain fitChain(std::span<const Vec2> points, Closure closure, double tolerance) {
    std::vector<Vec2> distinct(points.begin(), points.end());
    distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
    if (closure == Closure::closed && distinct.size() > 1 && distinct.front() == distinct.back())
        distinct.pop_back();
    if (distinct.size() < 3)
        return chainThrough(distinct);
    // A long straight step has no points of its own to hold the arcs to it.
    std::vector<Vec2> dense;
    for (const Curve& step : curvesOf(chainThrough(distinct), closure)) {
        const int pieces = static_cast<int>(std::min(std::ceil(step.length() / (20 * tolerance)), 16.0));
        for (int piece = 0; piece < pieces; ++piece)
            dense.push_back(step.at(static_cast<double>(piece) / pieces));
    }
    if (closure == Closure::open)
        dense.push_back(distinct.back());
    return ChainFitter(std::move(dense), closure, tolerance).fit();
}

} // namespace roulis
