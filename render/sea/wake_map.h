// What rafts and splashes do to the water around the first raft, as one map from above: foam in red, shadow
// in green, and bubbles under the surface in blue.
#pragma once

#include "render/sea/sea_view.h"

namespace roulis {

class WakeMap {
public:
    explicit WakeMap(Device& device);

    /// Returns what the ocean needs to read it.
    Uniforms update(const Stage& stage, const SeaScene& scene, const Anchorage& anchorage);

private:
    ShaderGraph graph_;
    NodeId map_;
};

} // namespace roulis
