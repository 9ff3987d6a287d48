#include "render/camera_target.h"

#include <glm/matrix.hpp>

namespace roulis {
namespace {

constexpr GLenum hdrTexels = GL_RGBA16F;

bool drawsStraightToDisplay(const Shot& shot, const Viewport& display) {
    return shot.direct && shot.fog.share == 0 && shot.pixels == display.size;
}

} // namespace

CameraTarget::CameraTarget(Device& device)
    : graph_(device), scene_(graph_.add({"scene"})), depth_(graph_.add({"depth"})),
      fog_(graph_.add({"fog", "fog.frag"})), highlights_(graph_.add({"bloom", "highlights.frag"})),
      tones_(graph_.add({"tone mapping", "tones.frag"})), fxaa_(graph_.add({"FXAA", "fxaa.frag"})) {
    for (NodeId& blur : blurs_)
        blur = graph_.add({"bloom", "blur.frag"});
}

void CameraTarget::begin(const Shot& shot, const Viewport& display, const std::optional<Viewport>& backdrop) {
    Viewport scene = display;
    if (!drawsStraightToDisplay(shot, display)) {
        // Only bloom and stretching read between texels, which is slow on a software rasteriser.
        const bool blends = shot.tier == Tier::high || shot.pixels != display.size;
        const TextureFormat format{shot.pixels, shot.texels(), blends ? Filter::linear : Filter::nearest};
        graph_.setFormat(scene_, format);
        graph_.setFormat(depth_, {shot.pixels, GL_DEPTH_COMPONENT32F, Filter::nearest});
        const Texture& colour = graph_.rewrite(scene_);
        const Texture& depth = graph_.rewrite(depth_);
        if (std::exchange(attached_, format) != format)
            framebuffer_ = Framebuffer(colour, &depth);
        scene = framebuffer_.viewport();
    }
    if (backdrop)
        copyPixels(*backdrop, scene, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    scene.bind();
    // Clearing ignores the viewport, and an inset shares its framebuffer with the main picture.
    gl().glScissor(scene.corner.x, scene.corner.y, scene.size.x, scene.size.y);
    gl().glEnable(GL_SCISSOR_TEST);
    shot.clear(backdrop ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    gl().glDisable(GL_SCISSOR_TEST);
}

NodeId CameraTarget::follow(NodeId picture, NodeId node, const TextureFormat& format,
                            std::vector<NodeInput> more) {
    more.push_back({"picture", picture});
    std::ignore = graph_.connect(node, std::move(more)); // A chain has no cycle.
    graph_.setFormat(node, format);
    return node;
}

NodeId CameraTarget::addFog(const Shot& shot) {
    if (shot.fog.share == 0)
        return scene_;
    graph_.set(fog_, {{"worldFromClip", inverse(shot.clipFromWorld)},
                      {"clearing", shot.fog.clearing},
                      {"density", shot.fog.density},
                      {"fog", shot.fog.share},
                      {"fogColour", shot.lighting.horizon},
                      {"direct", shot.direct ? 1.0 : 0.0}});
    return follow(scene_, fog_, attached_, {{"depth", depth_}});
}

NodeId CameraTarget::addBloom(NodeId picture, glm::ivec2 pixels) {
    picture = follow(picture, highlights_, {glm::max(pixels / 4, 1), hdrTexels});
    for (std::size_t at = 0; at < blurs_.size(); ++at) {
        const glm::ivec2 size = glm::max(pixels / (at < 2 ? 4 : 8), 1);
        picture = follow(picture, blurs_[at], {size, hdrTexels});
        graph_.set(blurs_[at], {{"stride", (at % 2 == 0 ? Vec2(1, 0) : Vec2(0, 1)) / Vec2(size)}});
    }
    return picture;
}

void CameraTarget::finish(const Shot& shot, const Viewport& display) {
    if (drawsStraightToDisplay(shot, display))
        return;
    const NodeId picture = addFog(shot);
    if (shot.direct && picture == scene_)
        return copyPixels(framebuffer_.viewport(), display, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    if (shot.direct)
        return graph_.present(picture, display);
    follow(picture, tones_, {shot.pixels}, {{"bloom", addBloom(picture, shot.pixels)}});
    graph_.present(follow(tones_, fxaa_, {}), display);
}

} // namespace roulis
