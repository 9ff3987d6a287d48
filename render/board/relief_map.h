// A level's relief as a texture, by which fold.glsl lifts whatever stands on the floor.
#pragma once

#include "core/level/model/floor_relief.h"
#include "render/gl/program.h"

namespace roulis {

/// Its bowls, humps and slopes.
std::vector<Item> reliefItemsOf(const Level& level);

class ReliefMap {
public:
    explicit ReliefMap(const Level& level);

    const FloorRelief& relief() const { return relief_; }
    /// Meshes are sliced into squares of this side, so that they keep to the true curve.
    double sliceWidth() const { return sliceWidth_; }
    /// How far the lowest point of the floor is below the level part.
    double depth() const { return -lowest_; }
    /// For relief.glsl.
    Uniforms uniforms() const;

private:
    FloorRelief relief_;
    Box box_{Vec2(0), Vec2(1)};
    double lowest_ = 0;
    double sliceWidth_;
    Texture texture_;
};

} // namespace roulis
