// Straight lines and circular arcs, and chains of them. All of it gives the same bits on any build.
#pragma once

#include "core/math/segment.h"
#include <cmath>
#include <span>
#include <utility>
#include <vector>

namespace roulis {

/// How far a curve may lie from the straight pieces that stand for it.
constexpr double curveTolerance = 0.002;

/// An arc, or a straight line if it has no bulge.
struct Curve {
    Vec2 from;
    Vec2 to;
    /// As in DXF: the tangent of a quarter of the arc's angle, positive anticlockwise. A half circle has 1.
    double bulge = 0;

    /// A smaller bulge has a centre too far off to compute with.
    bool isStraight() const { return std::abs(bulge) < 1e-6 || from == to; }
    Segment chord() const { return {from, to}; }
    Curve reversed() const { return {to, from, -bulge}; }
    Vec2 middle() const { return (from + to) / 2.0 - leftOf(to - from) * (bulge / 2); }
    std::pair<Curve, Curve> halves() const;
    double length() const;
    Box bounds() const;
    /// The way that it sets off, of unit length.
    Vec2 heading() const;
    /// This share of the way along.
    Vec2 at(double share) const;
    /// The piece between two of its points, which must be in its own order.
    Curve between(Vec2 first, Vec2 last) const;

    // These four are for arcs.
    Vec2 centre() const {
        return (from + to) / 2.0 + leftOf(to - from) * ((1 - bulge * bulge) / (4 * bulge));
    }
    double radius() const { return distance(from, to) * (1 + bulge * bulge) / (4 * std::abs(bulge)); }
    /// Positive anticlockwise.
    double radians() const;
    /// Whether a point of its circle is on it.
    bool spans(Vec2 onCircle) const { return cross(to - from, onCircle - from) * bulge <= 0; }

    bool operator==(const Curve&) const = default;
};

/// The arc from one point to another by way of a third.
Curve curveThrough(Vec2 from, Vec2 via, Vec2 to);

Vec2 nearestOn(const Curve& curve, Vec2 point);
double distanceTo(const Curve& curve, Vec2 point);
double distanceTo(const Curve& curve, const Segment& segment);

struct Knot {
    Vec2 at;
    double bulge = 0; ///< Of the curve that leaves it.

    bool operator==(const Knot&) const = default;
};

using Chain = std::vector<Knot>;

/// Whether a curve leads from a chain's last knot back to its first.
enum class Closure { open, closed };

Chain chainThrough(std::span<const Vec2> points);
/// Anticlockwise, to be closed.
Chain circleChain(Vec2 centre, double radius);
Chain boxChain(const Box& box);

std::vector<Curve> curvesOf(const Chain& chain, Closure closure);
Box boundsOf(const Chain& chain, Closure closure);
/// Of the closed chain, by the even-odd rule.
bool encloses(const Chain& chain, Vec2 point);

/// Adds the points after `curve.from` of a line that keeps within the tolerance of it.
void flatten(const Curve& curve, double tolerance, std::vector<Vec2>& points);
/// A closed one does not repeat its first point.
std::vector<Vec2> flattened(const Chain& chain, Closure closure, double tolerance = curveTolerance);

} // namespace roulis
