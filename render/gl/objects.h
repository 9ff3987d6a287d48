// OpenGL's objects, each owned by one value. All need their context to be current.
#pragma once

#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <glm/vec2.hpp>

#include <span>
#include <utility>
#include <vector>

namespace roulis {

inline QOpenGLExtraFunctions& gl() {
    return *QOpenGLContext::currentContext()->extraFunctions();
}

/// An object's name, deleted with its owner. A lost context has already taken its objects with it.
template <void (QOpenGLFunctions::*destroy)(GLsizei, const GLuint*)>
class GlName {
public:
    GlName() = default;
    GlName(GlName&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    GlName& operator=(GlName&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~GlName() {
        if (name_ != 0 && QOpenGLContext::currentContext() != nullptr)
            (static_cast<QOpenGLFunctions&>(gl()).*destroy)(1, &name_);
    }

    GLuint get() const { return name_; }
    GLuint* out() { return &name_; }

private:
    GLuint name_ = 0;
};

enum class Filter { nearest, linear, mipmapped };

struct TextureFormat {
    glm::ivec2 size{0};
    GLenum texels = GL_RGBA8;
    Filter filter = Filter::linear;
    bool repeats = false;

    bool operator==(const TextureFormat&) const = default;
};

class Texture {
public:
    Texture() = default;
    explicit Texture(const TextureFormat& format);

    GLuint name() const { return name_.get(); }
    const TextureFormat& format() const { return format_; }

    /// Every texel, as bytes for an 8-bit format and as floats for any other.
    void upload(const void* texels) const;
    void updateMipmaps() const;
    /// Four floats a texel, from the bottom row up.
    std::vector<float> download() const;

private:
    GlName<&QOpenGLFunctions::glDeleteTextures> name_;
    TextureFormat format_;
};

/// A part of a framebuffer.
struct Viewport {
    GLuint framebuffer = 0;
    glm::ivec2 size{0};
    glm::ivec2 corner{0};

    void bind() const;
};

class Framebuffer {
public:
    Framebuffer() = default;
    Framebuffer(const Texture& colour, const Texture* depth);

    Viewport viewport() const { return {name_.get(), size_}; }

private:
    GlName<&QOpenGLFunctions::glDeleteFramebuffers> name_;
    glm::ivec2 size_{0};
};

void copyPixels(const Viewport& from, const Viewport& to, GLbitfield buffers, GLenum filter);

/// Until the end of its scope, what is drawn is cut off where this many of its gl_ClipDistance are below
/// zero.
class ClipDistances {
public:
    explicit ClipDistances(unsigned count);
    ClipDistances(const ClipDistances&) = delete;
    ClipDistances& operator=(const ClipDistances&) = delete;
    ~ClipDistances();

private:
    unsigned count_;
};

/// Sets the depth test and the blending of what is drawn next. Colours are premultiplied.
enum class Layering {
    opaque,
    paint,  ///< Blended, and hidden by what is in front, but hiding nothing.
    solid,  ///< Blended, and hiding what is behind.
    hidden, ///< Blended, and only where something is in front.
    over,   ///< Blended over everything.
    replace,
};
void setLayering(Layering layering);

} // namespace roulis
