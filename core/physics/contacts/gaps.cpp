#include "core/physics/contacts/gaps.h"
#include "core/math/portable.h"

#include <cmath>

namespace roulis {

namespace {

struct FlatGap {
    double metres;
    Vec2 normal;
};

/// The rectangle is about the origin.
FlatGap gapToRectangle(Vec2 halfSize, Vec2 point) {
    const Vec2 side(point.x < 0 ? -1 : 1, point.y < 0 ? -1 : 1);
    const Vec2 beyond = point * side - halfSize;
    if (beyond.x > 1e-9 && beyond.y > 1e-9)
        return {length(beyond), normalize(beyond) * side};
    return beyond.x > beyond.y ? FlatGap{beyond.x, {side.x, 0}} : FlatGap{beyond.y, {0, side.y}};
}

} // namespace

std::array<Vec3, 4> Prism::corners() const {
    return {pose.apply({-halfSize.x, -halfSize.y, 0}), pose.apply({halfSize.x, -halfSize.y, 0}),
            pose.apply({halfSize.x, halfSize.y, 0}), pose.apply({-halfSize.x, halfSize.y, 0})};
}

Rotation facing(Vec2 along) {
    const Vec2 halfTurn = portable::direction(portable::atan2(along.y, along.x) / 2);
    return normalize(Rotation(halfTurn.x, 0, 0, halfTurn.y));
}

Prism prismAlong(Vec2 from, Vec2 to, double halfWidth, double bottom, double top, double roundness) {
    return {{{(from + to) / 2.0, (bottom + top) / 2}, facing(from == to ? Vec2(1, 0) : to - from)},
            {distance(from, to) / 2, halfWidth, (top - bottom) / 2},
            roundness};
}

Gap gapTo(const Prism& prism, Vec3 point) {
    const Vec3 local = conjugate(prism.pose.rotation) * (point - prism.pose.position);
    const FlatGap plan = gapToRectangle(prism.halfSize, local);
    // Seen from the side, along that normal, the prism is a rectangle again. The shift keeps the point on its
    // right, however deep inside it is.
    const double shift = prism.reach();
    const FlatGap side =
        gapToRectangle({shift + prism.roundness, prism.halfSize.z}, {shift + plan.metres, local.z});
    return {side.metres - prism.bevel,
            prism.pose.rotation * Vec3(plan.normal * side.normal.x, side.normal.y)};
}

Gap gapInPlan(const Prism& prism, Vec2 point) {
    const Vec2 along = normalize(Vec2(prism.pose.rotation * Vec3(1, 0, 0)));
    const Vec2 off = point - Vec2(prism.pose.position);
    const FlatGap plan = gapToRectangle(prism.halfSize, {dot(along, off), cross(along, off)});
    return {plan.metres - prism.roundness - prism.bevel,
            {along * plan.normal.x + leftOf(along) * plan.normal.y, 0}};
}

// Each round drops the point on to the tangent plane at the last guess. Half steps settle in a tight hollow
// too.
Gap gapTo(const Relief& relief, Vec3 point) {
    constexpr int mostRounds = 12;
    Vec2 foot = point;
    for (int round = 1;; ++round) {
        const Ground ground = relief.at(foot);
        const Vec3 normal = ground.normal();
        const double metres = dot(point - Vec3(foot, ground.height), normal);
        const Vec2 move = Vec2(point - normal * metres) - foot;
        if (round == mostRounds || lengthSquared(move) < 1e-6)
            return {metres, normal};
        foot += move * (round < 4 ? 1.0 : 0.5);
    }
}

} // namespace roulis
