#include "app/play/open_sea/sight_line.h"

namespace roulis {

SightLine::SightLine(const World& world, Vec3 marble)
    : world_(world), marble_(marble), island_(world.sea.isles->islandAt(marble)) {
    if (island_ == nullptr)
        return;
    for (const Fixture& fixture : island_->fixtures) {
        // A maze's walls are solid far above what is drawn of them, and a plank hides little.
        if (fixture.kind == Fixture::Kind::tower)
            towers_.push_back(&fixture.prism);
        else if (!fixture.sinks() && fixture.kind != Fixture::Kind::plank && fixture.prism.top() > marble.z &&
                 gapInPlan(fixture.prism, marble).metres < 8)
            clutter_.push_back(&fixture.prism);
    }
}

double SightLine::gapToLandmarks(Vec3 point) const {
    const Ground ground = world_.sea.isles->groundAt(point);
    double gap = (point.z - ground.height) * ground.normal().z;
    for (const Prism* tower : towers_)
        gap = std::min(gap, gapTo(*tower, point).metres);
    return gap;
}

double SightLine::clearShare(Vec3 eye) const {
    constexpr double strideMetres = 0.25;
    const double metres = distance(marble_, eye);
    const int strides = static_cast<int>(metres / strideMetres) + 1;
    double before = roamerRadius;
    for (int stride = 1; stride <= strides; ++stride) {
        const double share = static_cast<double>(stride) / strides;
        // The margin keeps the near plane clear. It starts small, since the marble lies on the ground.
        const double spare =
            gapToLandmarks(glm::mix(marble_, eye, share)) - std::min(0.08 * share * metres, 0.25);
        if (spare < 0)
            return share - spare / (spare - before) / strides;
        before = spare;
    }
    return 1;
}

bool SightLine::isRoomy(Vec3 eye) const {
    constexpr int strides = 16;
    for (int stride = 1; stride <= strides; ++stride) {
        const double share = static_cast<double>(stride) / strides;
        const Vec3 point = glm::mix(marble_, eye, share);
        const auto hides = [&](const Prism* prism) { return gapTo(*prism, point).metres < 0.05; };
        if (gapToLandmarks(point) < 0.9 * share || std::ranges::any_of(clutter_, hides))
            return false;
    }
    return isAboveWater(eye, 1.5);
}

bool SightLine::isAboveWater(Vec3 eye, double metres) const {
    return eye.z > waterHeight(world_, eye) + metres;
}

} // namespace roulis
