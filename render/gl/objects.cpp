#include "render/gl/objects.h"

namespace roulis {
namespace {

struct Transfer {
    GLenum channels;
    GLenum type;
};

Transfer transferOf(GLenum texels) {
    switch (texels) {
    case GL_RGBA8:
        return {GL_RGBA, GL_UNSIGNED_BYTE};
    case GL_RG8:
        return {GL_RG, GL_UNSIGNED_BYTE};
    case GL_RG16F:
        return {GL_RG, GL_FLOAT};
    case GL_R32F:
        return {GL_RED, GL_FLOAT};
    case GL_R11F_G11F_B10F:
        return {GL_RGB, GL_FLOAT};
    case GL_DEPTH_COMPONENT32F:
        return {GL_DEPTH_COMPONENT, GL_FLOAT};
    default:
        return {GL_RGBA, GL_FLOAT};
    }
}

} // namespace

Texture::Texture(const TextureFormat& format) : format_(format) {
    gl().glGenTextures(1, name_.out());
    upload(nullptr);
    const GLint plain = format.filter == Filter::nearest ? GL_NEAREST : GL_LINEAR;
    const GLint wrap = format.repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    // Blending two mipmaps would double the cost of every fetch on a software rasteriser.
    gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                         format.filter == Filter::mipmapped ? GL_LINEAR_MIPMAP_NEAREST : plain);
    gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, plain);
    gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
}

void Texture::upload(const void* texels) const {
    const auto [channels, type] = transferOf(format_.texels);
    // Programs leave this unit alone, so a texture can be changed between two of their draws.
    gl().glActiveTexture(GL_TEXTURE0);
    gl().glBindTexture(GL_TEXTURE_2D, name());
    gl().glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    gl().glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format_.texels), format_.size.x, format_.size.y, 0,
                      channels, type, texels);
    gl().glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    if (texels != nullptr)
        updateMipmaps();
}

void Texture::updateMipmaps() const {
    if (format_.filter != Filter::mipmapped)
        return;
    gl().glActiveTexture(GL_TEXTURE0);
    gl().glBindTexture(GL_TEXTURE_2D, name());
    gl().glGenerateMipmap(GL_TEXTURE_2D);
}

std::vector<float> Texture::download() const {
    std::vector<float> texels(std::size_t{4} * format_.size.x * format_.size.y);
    const Framebuffer holder(*this, nullptr);
    gl().glReadPixels(0, 0, format_.size.x, format_.size.y, GL_RGBA, GL_FLOAT, texels.data());
    return texels;
}

void Viewport::bind() const {
    gl().glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gl().glViewport(corner.x, corner.y, size.x, size.y);
}

Framebuffer::Framebuffer(const Texture& colour, const Texture* depth) : size_(colour.format().size) {
    gl().glGenFramebuffers(1, name_.out());
    gl().glBindFramebuffer(GL_FRAMEBUFFER, name_.get());
    gl().glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour.name(), 0);
    if (depth != nullptr)
        gl().glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth->name(), 0);
}

void copyPixels(const Viewport& from, const Viewport& to, GLbitfield buffers, GLenum filter) {
    gl().glBindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer);
    gl().glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to.framebuffer);
    const glm::ivec2 fromEnd = from.corner + from.size;
    const glm::ivec2 toEnd = to.corner + to.size;
    gl().glBlitFramebuffer(from.corner.x, from.corner.y, fromEnd.x, fromEnd.y, to.corner.x, to.corner.y,
                           toEnd.x, toEnd.y, buffers, filter);
}

ClipDistances::ClipDistances(unsigned count) : count_(count) {
    for (unsigned plane = 0; plane < count_; ++plane)
        gl().glEnable(GL_CLIP_DISTANCE0 + plane);
}

ClipDistances::~ClipDistances() {
    for (unsigned plane = 0; plane < count_; ++plane)
        gl().glDisable(GL_CLIP_DISTANCE0 + plane);
}

void setLayering(Layering layering) {
    using enum Layering;
    const auto enable = [](GLenum feature, bool on) {
        on ? gl().glEnable(feature) : gl().glDisable(feature);
    };
    enable(GL_DEPTH_TEST, layering != over && layering != replace);
    enable(GL_BLEND, layering != opaque && layering != replace);
    gl().glDepthMask(layering != paint && layering != hidden ? GL_TRUE : GL_FALSE);
    gl().glDepthFunc(layering == hidden ? GL_GREATER : GL_LEQUAL);
    gl().glBlendEquation(GL_FUNC_ADD);
    gl().glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

} // namespace roulis
