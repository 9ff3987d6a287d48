#include "render/camera_target.h"

#include <glm/matrix.hpp>

namespace roulis {
namespace {

constexpr GLenum hdrTexels = GL_RGBA16F;

bool hasWeather(const Stage& stage) {
    const Parameters& parameters = stage.level.parameters;
    return parameters.scene == Scene::sea && (parameters.fog > 0 || parameters.rain > 0);
}

bool drawsStraightToDisplay(const Stage& stage, const Viewport& display) {
    return stage.direct && !hasWeather(stage) && stage.pixels == display.size;
}

} // namespace

CameraTarget::CameraTarget(Device& device)
    : graph_(device), scene_(graph_.add({"scene"})), depth_(graph_.add({"depth"})),
      fog_(graph_.add({"fog", "fog.frag"})), rain_(graph_.add({"rain", "rain.frag"})),
      highlights_(graph_.add({"bloom", "highlights.frag"})),
      tones_(graph_.add({"tone mapping", "tones.frag"})),
      bloomingTones_(graph_.add({.name = "tone mapping", .shader = "tones.frag", .defines = "BLOOM"})),
      fxaa_(graph_.add({"FXAA", "fxaa.frag"})) {
    for (NodeId& blur : blurs_)
        blur = graph_.add({"bloom", "blur.frag"});
}

void CameraTarget::begin(const Stage& stage, const Viewport& display) {
    if (drawsStraightToDisplay(stage, display)) {
        display.bind();
    } else {
        // Only bloom and stretching read between texels, which is slow on a software rasteriser.
        const bool blends = stage.tier == Tier::high || stage.pixels != display.size;
        const TextureFormat format{stage.pixels, stage.direct ? GL_RGBA8 : hdrTexels,
                                   blends ? Filter::linear : Filter::nearest};
        graph_.setFormat(scene_, format);
        graph_.setFormat(depth_, {stage.pixels, GL_DEPTH_COMPONENT32F, Filter::nearest});
        const Texture& colour = graph_.rewrite(scene_);
        const Texture& depth = graph_.rewrite(depth_);
        if (std::exchange(attached_, format) != format)
            framebuffer_ = Framebuffer(colour, &depth);
        framebuffer_.viewport().bind();
    }
    setLayering(Layering::opaque);
    gl().glClearColor(0.02F, 0.016F, 0.014F, 1);
    gl().glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

NodeId CameraTarget::follow(NodeId picture, NodeId node, const TextureFormat& format,
                            std::vector<NodeInput> more) {
    more.push_back({"picture", picture});
    std::ignore = graph_.connect(node, std::move(more)); // A chain has no cycle.
    graph_.setFormat(node, format);
    return node;
}

NodeId CameraTarget::addWeather(const Stage& stage) {
    const Parameters& parameters = stage.level.parameters;
    NodeId picture = scene_;
    if (!hasWeather(stage))
        return picture;
    const TextureFormat format = attached_;
    if (parameters.fog > 0) {
        picture = follow(picture, fog_, format, {{"depth", depth_}});
        graph_.set(fog_, {{"worldFromClip", inverse(stage.clipFromWorld)},
                          {"clearing", Vec3(stage.shape.centre, stage.shape.radius)},
                          {"density", parameters.fog * parameters.fog * 0.06 * parameters.metresPerUnit},
                          {"fog", parameters.fog},
                          {"fogColour", stage.lighting.horizon},
                          {"direct", stage.direct ? 1.0 : 0.0}});
    }
    if (parameters.rain > 0) {
        picture = follow(picture, rain_, format);
        graph_.set(rain_, {{"rain", parameters.rain},
                           {"slant", 0.06 + parameters.windMetresPerSecond * 0.018},
                           {"aspect", stage.aspect()},
                           {"seconds", std::fmod(stage.frame.seconds, 100)},
                           {"dropColour", stage.lighting.horizon + stage.lighting.key * 0.3},
                           {"direct", stage.direct ? 1.0 : 0.0}});
    }
    return picture;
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

void CameraTarget::finish(const Stage& stage, const Viewport& display) {
    if (drawsStraightToDisplay(stage, display))
        return;
    const NodeId picture = addWeather(stage);
    if (stage.direct && picture == scene_)
        return copyPixels(framebuffer_.viewport(), display, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    if (stage.direct)
        return graph_.present(picture, display);
    if (stage.tier != Tier::high)
        return graph_.present(follow(picture, tones_, {}), display);
    follow(picture, bloomingTones_, {stage.pixels}, {{"bloom", addBloom(picture, stage.pixels)}});
    graph_.present(follow(bloomingTones_, fxaa_, {}), display);
}

} // namespace roulis
