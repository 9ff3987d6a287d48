// A curve that the marble's centre must keep a distance from, made ready to be measured against many times.
#pragma once

#include "core/level/model/free_board.h"

namespace roulis {

struct Barrier {
    Barrier(const Curve& along, double keptOff)
        : curve(along), reach(keptOff), centre(along.isStraight() ? Vec2(0) : along.centre()),
          radius(along.isStraight() ? 0 : along.radius()) {}

    /// From the nearest point of the curve to `point`.
    Vec2 offsetTo(Vec2 point) const {
        if (radius == 0) {
            const Vec2 along = curve.to - curve.from;
            const double ahead = dot(point - curve.from, along);
            if (ahead <= 0 || ahead >= lengthSquared(along))
                return point - (ahead <= 0 ? curve.from : curve.to);
            return leftOf(along) * (cross(along, point - curve.from) / lengthSquared(along));
        }
        const double out = distance(point, centre);
        if (out > 0 && spansBearing(point - centre, out))
            return (point - centre) * ((out - radius) / out);
        return point -
               (lengthSquared(point - curve.from) < lengthSquared(point - curve.to) ? curve.from : curve.to);
    }

    /// Negative where the marble cannot be.
    double roomAt(Vec2 point) const { return length(offsetTo(point)) - reach; }

    /// Whether the arc lies this way from its centre. `size` is the length of `way`.
    bool spansBearing(Vec2 way, double size) const { return curve.spans(centre + way * (radius / size)); }

    Curve curve; ///< A mere point, for a disc.
    double reach;
    Vec2 centre;
    double radius; ///< 0 if it is straight.
};

} // namespace roulis
