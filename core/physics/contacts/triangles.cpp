#include "core/physics/contacts/triangles.h"

#include "core/physics/contacts/sweeps.h"

#include <span>

namespace roulis {
namespace {

constexpr std::size_t leafTriangles = 8;

/// sweepPointAgainstCircle(), in space.
double sweepPointAgainstSphere(Vec3 offset, Vec3 velocity, double radius) {
    const double closing = -dot(offset, velocity);
    if (closing <= slowestImpact * radius)
        return infinity;
    const double gap = dot(offset, offset) - radius * radius;
    if (gap <= 0)
        return 0;
    const double discriminant = closing * closing - dot(velocity, velocity) * gap;
    return discriminant <= 0 ? infinity : gap / (closing + std::sqrt(discriminant));
}

/// The earliest touch of one triangle's parts.
class SphereSweep {
public:
    SphereSweep(Vec3 centre, Vec3 velocity, double radius, double seconds)
        : centre_(centre), velocity_(velocity), radius_(radius), seconds_(seconds) {}

    const std::optional<SweepHit>& first() const { return first_; }

    /// Returns whether that settles it: the sphere meets the face, or never comes near its plane.
    bool tryFace(const Triangle& corners) {
        const Vec3 across = cross(corners[1] - corners[0], corners[2] - corners[0]);
        if (dot(across, across) == 0)
            return false;
        const Vec3 normal = normalize(across) * std::copysign(1.0, dot(across, centre_ - corners[0]));
        const double gap = dot(normal, centre_ - corners[0]) - radius_;
        const double closing = -dot(normal, velocity_);
        if (gap > positivePart(closing) * seconds_)
            return true;
        const double time = gap > 0 ? gap / closing : 0;
        const Vec3 there = centre_ + velocity_ * time;
        for (std::size_t at = 0; at < 3; ++at)
            if (dot(cross(corners[(at + 1) % 3] - corners[at], there - corners[at]), across) < 0)
                return false;
        if (closing > slowestImpact)
            first_ = {time, normal};
        return true;
    }

    void tryEdge(Vec3 from, Vec3 to) {
        const double span = distance(from, to);
        if (span == 0)
            return;
        const Vec3 along = (to - from) / span;
        const auto square = [&](Vec3 vector) { return vector - along * dot(vector, along); };
        const double time = sweepPointAgainstSphere(square(centre_ - from), square(velocity_), radius_);
        if (!isEarlier(time))
            return;
        const Vec3 offset = centre_ + velocity_ * time - from;
        if (const double ahead = dot(offset, along); ahead >= 0 && ahead <= span)
            offer(time, square(offset));
    }

    void tryCorner(Vec3 corner) {
        if (const double time = sweepPointAgainstSphere(centre_ - corner, velocity_, radius_);
            isEarlier(time))
            offer(time, centre_ + velocity_ * time - corner);
    }

private:
    bool isEarlier(double time) const { return time <= seconds_ && (!first_ || time < first_->time); }

    void offer(double time, Vec3 offset) {
        if (dot(offset, velocity_) < 0)
            first_ = {time, normalize(offset)};
    }

    Vec3 centre_;
    Vec3 velocity_;
    double radius_;
    double seconds_;
    std::optional<SweepHit> first_;
};

} // namespace

std::optional<SweepHit> sweepSphereAgainstTriangle(Vec3 centre, Vec3 velocity, double radius,
                                                   const Triangle& triangle, double seconds) {
    SphereSweep sweep(centre, velocity, radius, seconds);
    if (sweep.tryFace(triangle))
        return sweep.first();
    for (std::size_t at = 0; at < 3; ++at) {
        sweep.tryEdge(triangle[at], triangle[(at + 1) % 3]);
        sweep.tryCorner(triangle[at]);
    }
    return sweep.first();
}

std::array<TriangleTree::Run, 2> TriangleTree::Run::halves() const {
    const std::size_t middle = (first + end) / 2;
    return {{{2 * node + 1, first, middle}, {2 * node + 2, middle, end}}};
}

TriangleTree::TriangleTree(std::vector<Triangle> triangles) : triangles_(std::move(triangles)) {
    build({0, 0, triangles_.size()});
}

void TriangleTree::build(const Run& run) {
    const std::span covered = std::span(triangles_).subspan(run.first, run.end - run.first);
    SpaceBox box;
    for (const Triangle& triangle : covered)
        for (const Vec3 corner : triangle)
            box.include(corner);
    boxes_.resize(std::max(boxes_.size(), run.node + 1));
    boxes_[run.node] = box;
    if (covered.size() <= leafTriangles)
        return;
    const Vec3 size = box.max - box.min;
    int axis = size.x >= size.y ? 0 : 1;
    axis = size.z > size[axis] ? 2 : axis;
    // The order decides between impacts at the same instant, so the sort must be stable.
    std::ranges::stable_sort(covered, {}, [axis](const Triangle& triangle) {
        return triangle[0][axis] + triangle[1][axis] + triangle[2][axis];
    });
    for (const Run& half : run.halves())
        build(half);
}

void TriangleTree::gather(const SpaceBox& box, std::vector<Triangle>& found) const {
    gather({0, 0, triangles_.size()}, box, found);
}

void TriangleTree::gather(const Run& run, const SpaceBox& box, std::vector<Triangle>& found) const {
    if (!boxes_[run.node].overlaps(box))
        return;
    if (run.end - run.first > leafTriangles) {
        for (const Run& half : run.halves())
            gather(half, box, found);
        return;
    }
    for (std::size_t at = run.first; at < run.end; ++at)
        found.push_back(triangles_[at]);
}

} // namespace roulis
