// A raft's hull, mast, sail and oar, each scaled to what the simulation collides with.
#pragma once

#include "core/physics/raft/hull.h"
#include "render/passes/table_pass.h"
#include "render/sea_scene.h"

namespace roulis {

class RaftPass {
public:
    RaftPass();

    void draw(const Stage& stage, const SeaScene& scene, const Anchorage& anchorage,
              const Silhouette& silhouette) const;

private:
    struct Part {
        Material material;
        bool takesStripes;
        Geometry geometry;
    };
    using Model = std::vector<Part>;

    static Model load(std::string_view name);
    void drawRaft(const Stage& stage, const RaftView& raft, const Anchorage& anchorage,
                  const Uniforms& onDeck) const;

    Model hull_;
    Model mast_;
    Model sail_;
    Model oar_;
    Stand stand_;
};

} // namespace roulis
