// Frames of the open sea, and a way to find where in space each of their pixels was drawn.
#pragma once

#include "core/game/world/open_sea/open_sea.h"
#include "render/open_sea/open_sea_scene.h"
#include "render/open_sea/show.h"
#include "tests/render/picture.h"

namespace roulis {

/// The same one for every test.
const std::shared_ptr<const Archipelago>& testIsles();

/// In fair weather, with nobody there.
Frame seaFrame(Vec3 target, double distance, double pitchDegrees, double yawDegrees = 0);
Frame changed(Frame frame, const std::function<void(OpenSeaScene&)>& change);
/// Of a camera that looks this way.
double yawToward(Vec2 direction);

/// Draws the scene alone, and reads back its depths. The context must be current for as long as it lasts.
class Sounder {
public:
    Sounder();
    ~Sounder();

    /// The point that each pixel shows, but for the sky's.
    std::vector<Vec3> pointsIn(const Frame& frame, Tier tier, glm::ivec2 pixels = {96, 96});

private:
    struct Passes;
    std::unique_ptr<Passes> passes_;
};

double percentile(std::vector<double> values, double share);

} // namespace roulis
