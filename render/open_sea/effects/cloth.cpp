#include "render/open_sea/effects/cloth.h"

namespace roulis {

Cloth pennant(Vec3 top, Vec2 wind, Vec2 size, Vec3 colour) {
    const double speed = length(wind);
    const Vec3 streaming = normalize(Vec3(speed > 0 ? wind / speed : Vec2(1, 0), -4 / (2 + speed * speed)));
    return {.tack = top - Vec3(0, 0, size.y),
            .head = top,
            .clew = top - Vec3(0, 0, size.y / 2) + streaming * size.x,
            .colour = colour,
            .flutterMetres = size.x * 0.1};
}

void ClothPass::draw(const Shot& shot, std::vector<Cloth> cloths) const {
    const Vec3 eye = shot.frame.camera.eye();
    std::ranges::sort(cloths, std::greater(), [&](const Cloth& cloth) { return distance(cloth.clew, eye); });
    const Brush brush = shot.brush("isles/cloth.vert isles/cloth.frag", "");
    for (const Cloth& cloth : cloths) {
        setLayering(cloth.opacity < 1 ? Layering::paint : Layering::opaque);
        brush.draw(cloth.stripes > 0 ? fine_ : coarse_,
                   {{"tack", cloth.tack},
                    {"head", cloth.head},
                    {"clew", cloth.clew},
                    {"belly", cloth.belly},
                    {"flutter", normalize(cross(cloth.clew - cloth.tack, cloth.head - cloth.tack)) *
                                    cloth.flutterMetres},
                    {"roach", cloth.roach},
                    {"colour", cloth.colour},
                    {"stripes", cloth.stripes},
                    {"opacity", cloth.opacity}});
    }
}

} // namespace roulis
