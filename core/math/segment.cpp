#include "core/math/segment.h"

#include <algorithm>

namespace roulis {
namespace {

bool straddles(const Segment& line, const Segment& segment) {
    const Vec2 along = line.to - line.from;
    return cross(along, segment.from - line.from) * cross(along, segment.to - line.from) < 0;
}

double squaredDistance(const Segment& segment, Vec2 point) {
    return lengthSquared(point - nearestPoint(segment, point));
}

} // namespace

Vec2 nearestPoint(const Segment& segment, Vec2 point) {
    const Vec2 along = segment.to - segment.from;
    const double projected = dot(point - segment.from, along);
    if (projected <= 0)
        return segment.from;
    if (projected >= lengthSquared(along))
        return segment.to;
    return segment.from + along * (projected / lengthSquared(along));
}

double distanceBetween(const Segment& segment, Vec2 point) {
    return std::sqrt(squaredDistance(segment, point));
}

double distanceBetween(const Segment& a, const Segment& b) {
    if (straddles(a, b) && straddles(b, a))
        return 0;
    return std::sqrt(std::min({squaredDistance(a, b.from), squaredDistance(a, b.to),
                               squaredDistance(b, a.from), squaredDistance(b, a.to)}));
}

} // namespace roulis
