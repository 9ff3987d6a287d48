#include "tests/render/open_sea_frames.h"

#include "render/open_sea/open_sea_pass.h"
#include "render/open_sea/open_sea_shot.h"
#include "render/passes/sky_pass.h"
#include "render/stage.h"

#include <glm/matrix.hpp>

namespace roulis {

const std::shared_ptr<const Archipelago>& testIsles() {
    static const auto isles =
        std::make_shared<const Archipelago>(makeArchipelago(1, [](const Level&) { return true; }));
    return isles;
}

Frame seaFrame(Vec3 target, double distance, double pitchDegrees, double yawDegrees) {
    Frame frame{.camera = {target, distance, yawDegrees, pitchDegrees, 54}};
    showOpenSea(frame, openSeaWorld(testIsles(), 0), 0, 0);
    return frame;
}

Frame changed(Frame frame, const std::function<void(OpenSeaScene&)>& change) {
    OpenSeaScene scene = *frame.openSea;
    change(scene);
    frame.openSea = std::make_shared<OpenSeaScene>(std::move(scene));
    return frame;
}

double yawToward(Vec2 direction) {
    return glm::degrees(std::atan2(-direction.x, direction.y));
}

struct Sounder::Passes {
    Device device{ShaderLibrary()};
    Patterns patterns{device};
    SkyPass sky{device};
    OpenSeaPass sea{device};
};

Sounder::Sounder() : passes_(std::make_unique<Passes>()) {}

Sounder::~Sounder() {
    EXPECT_THAT(passes_->device.shaders.errors(), testing::IsEmpty());
}

std::vector<Vec3> Sounder::pointsIn(const Frame& frame, Tier tier, glm::ivec2 pixels) {
    Shot shot = openSeaShot(passes_->device, frame, tier, pixels);
    shot.uniforms["noise"] = passes_->patterns.noise();
    passes_->sky.update(shot);
    BuildBudget budget(std::chrono::hours(1));
    passes_->sea.update(shot, budget);

    const Texture colour({pixels});
    const Texture depth({pixels, GL_DEPTH_COMPONENT32F, Filter::nearest});
    const Framebuffer target(colour, &depth);
    target.viewport().bind();
    setLayering(Layering::opaque);
    gl().glClear(GL_DEPTH_BUFFER_BIT);
    passes_->sea.draw(shot);
    std::vector<float> depths(static_cast<std::size_t>(pixels.x) * pixels.y);
    gl().glReadPixels(0, 0, pixels.x, pixels.y, GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());

    const glm::dmat4 seaFromClip = inverse(shot.clipFromWorld);
    std::vector<Vec3> points;
    for (int at = 0; at < std::ssize(depths); ++at) {
        const Vec2 screen = (Vec2(glm::ivec2(at % pixels.x, at / pixels.x)) + 0.5) / Vec2(pixels);
        const glm::dvec4 point = seaFromClip * glm::dvec4(Vec3(screen, depths[at]) * 2.0 - 1.0, 1);
        if (depths[at] < 1)
            points.push_back(Vec3(point) / point.w);
    }
    return points;
}

double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

} // namespace roulis
