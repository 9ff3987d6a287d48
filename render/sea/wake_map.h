// What rafts and splashes do to the water nearby, as one map from above: foam in red, shadow in green,
// bubbles under the surface in blue, and in alpha how far the water is kept to the swell that floats them.
#pragma once

#include "render/sea_scene.h"
#include "render/shot.h"

namespace roulis {

/// In the sea's frame.
struct Wakes {
    /// Foam that spreads from a splash or a swimmer.
    struct Ring {
        Vec2 place;
        double life;   ///< From 0 to 1.
        double radius; ///< Of what made it.
    };

    Vec2 middle{0}; ///< Of the map.
    double sideMetres = 1;
    Vec3 hullHalfSize{1};
    double reach = 6.5;    ///< Of a wake, in halves of the hull's width.
    Vec2 shadeHalfSize{0}; ///< Of what a raft carries that shades the water,
    Vec2 shadeOffset{0};   ///< and where that shadow falls.
    std::vector<RaftView> rafts;
    std::vector<Ring> rings;
};

class WakeMap {
public:
    explicit WakeMap(Device& device);

    /// Returns what the ocean needs to read it.
    Uniforms update(const Shot& shot, const Wakes& wakes, double wind, double seconds);

private:
    ShaderGraph graph_;
    NodeId anyMap_;
    NodeId loneMap_; ///< The usual case, at a third of the cost.
};

} // namespace roulis
