// One camera's own HDR picture, and the graph of effects that takes it to the display.
#pragma once

#include "render/shot.h"

namespace roulis {

class CameraTarget {
public:
    explicit CameraTarget(Device& device);

    /// Binds and clears what the scene is to be drawn into. Only the high tier has HDR. At full scale
    /// with no fog, the others draw straight to the display. A backdrop has the shot's size and texels.
    void begin(const Shot& shot, const Viewport& display, const std::optional<Viewport>& backdrop = {});
    void finish(const Shot& shot, const Viewport& display);

private:
    NodeId addFog(const Shot& shot);
    NodeId addBloom(NodeId picture, glm::ivec2 pixels);
    /// Puts the node after the picture so far, and returns it.
    NodeId follow(NodeId picture, NodeId node, const TextureFormat& format, std::vector<NodeInput> more = {});

    ShaderGraph graph_;
    NodeId scene_;
    NodeId depth_;
    NodeId fog_;
    NodeId highlights_;
    std::array<NodeId, 4> blurs_; ///< Across and down, then the same again at half the size.
    NodeId tones_;
    NodeId fxaa_;
    Framebuffer framebuffer_;
    TextureFormat attached_;
};

} // namespace roulis
