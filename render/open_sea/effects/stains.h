// Shadows and rings that lie on whatever is under a point: the ground, a fixture, a deck or the water.
#pragma once

#include "render/shot.h"

namespace roulis {

struct Stain {
    Vec3 above; ///< It falls straight down from here, so that a marble's shadow shows where it will land.
    double radius;
    Vec3 colour;
    double opacity;
    double ringShare = 0; ///< How much of the radius a ring's width takes. With none it is a soft spot.
};

class StainPass {
public:
    StainPass();

    void draw(const Shot& shot, std::span<const Stain> stains) const;

private:
    Geometry sheet_;
};

} // namespace roulis
