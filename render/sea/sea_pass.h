// The ocean and its islands, around the board.
#pragma once

#include "render/board/plan_map.h"
#include "render/sea/islands.h"
#include "render/sea/ripples.h"

namespace roulis {

/// For swell.glsl.
Uniforms swellUniforms(const Swell& swell, double seconds);

class SeaPass {
public:
    explicit SeaPass(Device& device);

    /// Runs the graphs, so it comes before the scene's target is bound.
    void update(const Stage& stage, const Silhouette& silhouette);
    /// With the sky.
    void draw(const Stage& stage) const;

private:
    Ripples ripples_;
    Islands islands_;
    Terrain terrain_;
    std::optional<GroundMaps> seaBed_;
    std::optional<SeaView> view_;
    std::array<Geometry, 3> grids_; ///< By tier.
    Uniforms uniforms_;
};

} // namespace roulis
