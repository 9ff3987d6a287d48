#include "render/passes/kept_picture.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// A camera that eases never quite stops. This much of its matrix is about a tenth of a pixel.
constexpr float unseenChange = 1e-4F;

bool looksTheSame(const Uniforms& one, const Uniforms& other) {
    return std::ranges::equal(one, other, [](const auto& before, const auto& now) {
        return before.second.texture == now.second.texture &&
               std::ranges::equal(before.second.numbers, now.second.numbers, [](float from, float to) {
                   return std::abs(to - from) <= unseenChange * std::max(std::abs(from), 1.0F);
               });
    });
}

} // namespace

void KeptPicture::update(const Shot& shot, const Uniforms& look, const std::function<void()>& draw) {
    const TextureFormat format{shot.pixels, shot.texels(), Filter::nearest};
    if (std::exchange(format_, format) != format || !looksTheSame(look_, look)) {
        look_ = look;
        isDrawn_ = false;
        return;
    }
    if (std::exchange(isDrawn_, true))
        return;
    if (texture_.format() != format) {
        texture_ = Texture(format);
        framebuffer_ = Framebuffer(texture_, nullptr);
    }
    framebuffer_.viewport().bind();
    shot.clear(GL_COLOR_BUFFER_BIT);
    draw();
    ++timesDrawn_;
}

void KeptPicture::invalidate() {
    look_.clear();
    isDrawn_ = false;
}

std::optional<Viewport> KeptPicture::picture() const {
    return isDrawn_ ? std::optional(framebuffer_.viewport()) : std::nullopt;
}

} // namespace roulis
