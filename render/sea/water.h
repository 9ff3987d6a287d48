// The surface of any sea: a level's, or the open one.
#pragma once

#include "render/sea/ripples.h"
#include "render/sea/sea_view.h"
#include "render/sea/wake_map.h"

namespace roulis {

/// For swell.glsl.
Uniforms swellUniforms(const Swell& swell, double seconds);

/// All that the water needs to know of a sea at one moment.
struct SeaSurface {
    Spectrum spectrum;
    Swell swell;           ///< At its full height.
    double swellShare = 1; ///< Of that, in deep water.
    double wind;
    double seconds;
    double detailMetres; ///< The finest ripples are the patch again, no larger than this.
    Wakes wakes;
    /// What lies under the water: the define that chooses its part of ocean.vert, and what that part reads.
    std::string bedDefine;
    Uniforms bed;
    /// No bed shows in view before this far along the view's `ahead`, so those rows take a cheaper shader.
    double deepUntil = -infinity;

    /// The standard deviation of the height.
    double waveMetres() const { return std::sqrt(spectrum.variance()) * swellShare; }
};

class Water {
public:
    explicit Water(Device& device);

    /// Runs the graphs, so it comes before the scene's target is bound.
    void update(const Shot& shot, const SeaView& view, const SeaSurface& sea);

    void draw(const Shot& shot) const;
    /// The drops that something of this radius throws up.
    void drawSpray(const Shot& shot, const Splash& splash, double radiusMetres) const;

private:
    Ripples ripples_;
    WakeMap wakes_;
    Geometry spray_;
    Geometry grid_;
    glm::ivec2 gridSize_{0};
    int deepRows_ = 0;
    std::string defines_;
    Uniforms uniforms_;
};

} // namespace roulis
