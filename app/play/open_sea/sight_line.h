// What stands between a marble on the open sea and an eye that looks at it.
#pragma once

#include "core/game/world/open_sea/open_sea.h"

namespace roulis {

/// It refers to the world, which must outlive it.
class SightLine {
public:
    SightLine(const World& world, Vec3 marble);

    /// The share of the way from the marble to the eye that is clear of the ground and of the tower.
    double clearShare(Vec3 eye) const;
    /// Whether the line passes those by a wide margin, and passes boulders, steps and the like too.
    bool isRoomy(Vec3 eye) const;
    /// By enough that no ripple reaches it.
    bool isAboveWater(Vec3 eye, double metres = 0.7) const;

private:
    double gapToLandmarks(Vec3 point) const;

    const World& world_;
    Vec3 marble_;
    const Island* island_;
    std::vector<const Prism*> towers_;
    std::vector<const Prism*> clutter_; ///< Only what is near the marble.
};

} // namespace roulis
