// Sails and flags: triangles of cloth that the wind fills and shakes.
#pragma once

#include "render/shot.h"

namespace roulis {

/// In the sea's frame. It is held along its luff, from the tack to the head.
struct Cloth {
    Vec3 tack;
    Vec3 head;
    Vec3 clew;
    Vec3 colour;
    Vec3 belly{0};
    double flutterMetres = 0;
    double roach = 0; ///< How far the free edge bulges.
    double stripes = 0;
    double opacity = 1;
};

/// One that streams from the top of a staff.
Cloth pennant(Vec3 top, Vec2 wind, Vec2 size, Vec3 colour);

class ClothPass {
public:
    ClothPass() : coarse_(unitGrid(6, 3)), fine_(unitGrid(9, 11)) {}

    /// They may be see-through, so they come after all that is opaque.
    void draw(const Shot& shot, std::vector<Cloth> cloths) const;

private:
    Geometry coarse_;
    Geometry fine_;
};

} // namespace roulis
