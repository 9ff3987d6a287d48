#include "core/math/curve.h"

#include "core/math/portable.h"
#include <algorithm>
#include <array>
#include <cmath>

namespace roulis {

namespace {

constexpr std::array<Vec2, 4> compassPoints{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// The tangent of half the angle that has this tangent.
double halfAngle(double tangent) {
    return tangent / (1 + std::sqrt(1 + tangent * tangent));
}

} // namespace

std::pair<Curve, Curve> Curve::halves() const {
    return {{from, middle(), halfAngle(bulge)}, {middle(), to, halfAngle(bulge)}};
}

double Curve::radians() const {
    return 4 * portable::atan2(bulge, 1);
}

double Curve::length() const {
    return isStraight() ? distance(from, to) : radius() * std::abs(radians());
}

Box Curve::bounds() const {
    Box box{from, from};
    box.include(to);
    if (!isStraight())
        for (const Vec2 way : compassPoints)
            if (const Vec2 outermost = centre() + way * radius(); spans(outermost))
                box.include(outermost);
    return box;
}

Vec2 Curve::heading() const {
    return normalize((to - from) * (1 - bulge * bulge) - leftOf(to - from) * (2 * bulge));
}

Vec2 Curve::at(double share) const {
    if (isStraight())
        return glm::mix(from, to, share);
    const Vec2 turn = portable::direction(radians() * share / 2);
    return from + (heading() * turn.x + leftOf(heading()) * turn.y) * (2 * radius() * std::abs(turn.y));
}

Curve Curve::between(Vec2 first, Vec2 last) const {
    if (isStraight() || (first == from && last == to) || first == last)
        return {first, last, isStraight() ? 0 : bulge};
    const Vec2 chord = last - first;
    const double side = std::copysign(1.0, bulge);
    // How far the centre lies behind the chord. It is in front of that of more than a half circle.
    const double behind = side * cross(normalize(chord), centre() - first);
    return {first, last, side * glm::length(chord) / 2 / (radius() + behind)};
}

Curve curveThrough(Vec2 from, Vec2 via, Vec2 to) {
    const Vec2 in = via - from;
    const Vec2 out = to - via;
    const double ahead = length(in) * length(out) + dot(in, out);
    return {from, to, ahead > 1e-12 ? cross(in, out) / ahead : 0};
}

Vec2 nearestOn(const Curve& curve, Vec2 point) {
    if (curve.isStraight())
        return curve.from == curve.to ? curve.from : nearestPoint(curve.chord(), point);
    if (const Vec2 centre = curve.centre(); point != centre)
        if (const Vec2 onCircle = centre + normalize(point - centre) * curve.radius(); curve.spans(onCircle))
            return onCircle;
    return lengthSquared(point - curve.from) < lengthSquared(point - curve.to) ? curve.from : curve.to;
}

double distanceTo(const Curve& curve, Vec2 point) {
    return distance(nearestOn(curve, point), point);
}

double distanceTo(const Curve& curve, const Segment& segment) {
    if (segment.from == segment.to)
        return distanceTo(curve, segment.from);
    if (curve.isStraight())
        return distanceBetween(segment, curve.chord());
    const Vec2 along = normalize(segment.to - segment.from);
    const Vec2 off = curve.centre() - segment.from;
    const double aside = cross(along, off);
    if (const double squared = curve.radius() * curve.radius() - aside * aside; squared > 0)
        for (const double ahead :
             {dot(along, off) - std::sqrt(squared), dot(along, off) + std::sqrt(squared)})
            if (ahead >= 0 && ahead <= segment.length() && curve.spans(segment.from + along * ahead))
                return 0;
    return std::min({distanceTo(curve, segment.from), distanceTo(curve, segment.to),
                     distanceTo(curve, nearestPoint(segment, curve.centre())),
                     distanceBetween(segment, curve.from), distanceBetween(segment, curve.to)});
}

Chain chainThrough(std::span<const Vec2> points) {
    Chain chain;
    for (const Vec2 point : points)
        chain.push_back({point});
    return chain;
}

Chain circleChain(Vec2 centre, double radius) {
    return {{centre + Vec2(radius, 0), 1}, {centre - Vec2(radius, 0), 1}};
}

Chain boxChain(const Box& box) {
    return {{box.min}, {{box.max.x, box.min.y}}, {box.max}, {{box.min.x, box.max.y}}};
}

std::vector<Curve> curvesOf(const Chain& chain, Closure closure) {
    std::vector<Curve> curves;
    for (std::size_t at = 0; at + (closure == Closure::open ? 1 : 0) < chain.size(); ++at)
        curves.push_back({chain[at].at, chain[(at + 1) % chain.size()].at, chain[at].bulge});
    return curves;
}

Box boundsOf(const Chain& chain, Closure closure) {
    Box box;
    for (const Knot& knot : chain)
        box.include(knot.at);
    for (const Curve& curve : curvesOf(chain, closure)) {
        const Box own = curve.bounds();
        box.include(own.min);
        box.include(own.max);
    }
    return box;
}

// The polygon of the chords, and the sliver between each arc and its chord. A point on a chord counts as
// being a hair to its east, or else to its north, in both tests.
bool encloses(const Chain& chain, Vec2 point) {
    bool inside = false;
    for (std::size_t at = 0; at < chain.size(); ++at) {
        const Curve curve{chain[at].at, chain[at + 1 < chain.size() ? at + 1 : 0].at, chain[at].bulge};
        const Vec2 along = curve.to - curve.from;
        const double exact = cross(along, point - curve.from);
        const double left = exact != 0 ? exact : along.y != 0 ? -along.y : along.x;
        if ((curve.from.y > point.y) != (curve.to.y > point.y) && left * along.y > 0)
            inside = !inside;
        if (!curve.isStraight() && left * curve.bulge < 0 && distance(point, curve.centre()) < curve.radius())
            inside = !inside;
    }
    return inside;
}

void flatten(const Curve& curve, double tolerance, std::vector<Vec2>& points) {
    constexpr double mostPieces = 4096;
    if (!curve.isStraight()) {
        const double widest = std::sqrt(8 * tolerance / curve.radius());
        const int pieces =
            static_cast<int>(std::min(std::ceil(std::abs(curve.radians()) / widest), mostPieces));
        for (int piece = 1; piece < pieces; ++piece)
            points.push_back(curve.at(static_cast<double>(piece) / pieces));
    }
    points.push_back(curve.to);
}

std::vector<Vec2> flattened(const Chain& chain, Closure closure, double tolerance) {
    if (chain.empty())
        return {};
    std::vector<Vec2> points{chain.front().at};
    for (const Curve& curve : curvesOf(chain, closure))
        flatten(curve, tolerance, points);
    if (closure == Closure::closed)
        points.pop_back();
    return points;
}

} // namespace roulis
