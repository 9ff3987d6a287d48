// A level's ocean, its islands and its sky, and the rafts under the boards.
#pragma once

#include "render/sea/islands.h"
#include "render/sea/landmarks.h"
#include "render/sea/raft_pass.h"
#include "render/sea/water.h"

namespace roulis {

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
    Water water_;
    Islands islands_;
    RaftPass rafts_;

    std::optional<Anchorage> anchorage_;
    std::optional<GroundMaps> seaBed_;
    std::optional<Landmarks> landmarks_;
    SeaScene scene_;
    std::optional<SeaView> view_;
};

} // namespace roulis
