// The ocean, its islands and its sky, and the rafts under the boards.
#pragma once

#include "render/sea/islands.h"
#include "render/sea/landmarks.h"
#include "render/sea/raft_pass.h"
#include "render/sea/ripples.h"
#include "render/sea/wake_map.h"

namespace roulis {

/// For swell.glsl.
Uniforms swellUniforms(const Swell& swell, double seconds);

class SeaPass {
public:
    explicit SeaPass(Device& device);

    /// Runs the graphs, so it comes before the scene's target is bound.
    void update(const Stage& stage);
    const SeaScene& scene() const { return scene_; }

    /// All that is opaque.
    void draw(const Stage& stage, const Silhouette& silhouette) const;
    /// Spray, and marbles that are under water.
    void drawOverWater(const Stage& stage) const;

private:
    Ripples ripples_;
    Islands islands_;
    WakeMap wakes_;
    RaftPass rafts_;
    std::array<Geometry, 3> grids_; ///< By tier.
    Geometry spray_;

    std::optional<Anchorage> anchorage_;
    std::optional<GroundMaps> seaBed_;
    std::optional<Landmarks> landmarks_;
    SeaScene scene_;
    std::optional<SeaView> view_;
    Uniforms uniforms_;
};

} // namespace roulis
