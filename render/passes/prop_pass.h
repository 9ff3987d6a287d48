// The designer's own models.
#pragma once

#include "render/stage.h"

namespace roulis {

class PropPass {
public:
    /// Sends the level's new models to the GPU, and frees those that it no longer has.
    void update(const Level& level);

    void draw(const Stage& stage) const;
    /// Into the shade map, whose uniforms these are.
    void drawShadows(const Stage& stage, const Uniforms& uniforms) const;

private:
    std::map<std::shared_ptr<const Mesh>, std::vector<Geometry>> models_;
};

/// For model.vert.
Uniforms placed(const Pose& pose, Vec3 scale);

} // namespace roulis
