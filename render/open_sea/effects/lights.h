// All that shines on the open sea: lamps and their beams, fires, beacons, and the glint of pearls.
#pragma once

#include "render/open_sea/open_sea_scene.h"
#include "render/shot.h"

namespace roulis {

/// A light that may be too small or too far to be seen as a thing.
struct Glare {
    Vec3 place;
    double radius;
    double leastRadians; ///< Its radius never looks smaller than this.
    Vec3 colour;         ///< As the display shows it.
    double strength = 1;
    double clearance = 0.4; ///< It is drawn this much nearer, in front of its own lantern.
};

class LightPass {
public:
    LightPass();

    /// Those of the frame's scene, and these lanterns. They come last, since they are see-through.
    void draw(const Shot& shot, std::vector<Glare> glares) const;

private:
    /// From `source`, with these radii at its two ends.
    void drawShaft(const Shot& shot, Vec3 source, Vec3 axis, Vec2 radii, double strength) const;
    void drawLighthouse(const Shot& shot, std::size_t number, std::vector<Glare>& glares) const;

    Geometry cone_;
    Geometry embers_;
};

constexpr Vec3 lampColour{1, 0.84, 0.45};

} // namespace roulis
