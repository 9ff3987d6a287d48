#include "render/passes/fade.h"

namespace roulis {

void Fade::begin(const Shot& shot) {
    const TextureFormat format{shot.pixels, shot.texels(), Filter::nearest};
    if (before_.format() != format)
        before_ = Texture(format);
    gl().glActiveTexture(GL_TEXTURE0);
    gl().glBindTexture(GL_TEXTURE_2D, before_.name());
    gl().glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, shot.pixels.x, shot.pixels.y);
}

void Fade::end(const Shot& shot, double opacity) const {
    setLayering(Layering::over);
    shot.brush("screen.vert fade.frag", "", {{"picture", before_}, {"share", 1 - opacity}})
        .draw(shot.device.shaders.square());
}

} // namespace roulis
