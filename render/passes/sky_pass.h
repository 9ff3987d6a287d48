// The sky behind everything, and the small map of the surroundings that shiny things reflect.
#pragma once

#include "render/shot.h"

namespace roulis {

class SkyPass {
public:
    explicit SkyPass(Device& device);

    /// Brings the environment map up to date, and gives it to the shot, which must have its noise.
    void update(Shot& shot);

    /// Fills what nothing else has, down to the horizon. `skyFromWorld` turns the camera's rays into the
    /// sky's frame.
    static void draw(const Shot& shot, const glm::dmat3& skyFromWorld);

private:
    ShaderGraph graph_;
    NodeId room_;
    NodeId sky_;
    NodeId clouds_;
};

} // namespace roulis
