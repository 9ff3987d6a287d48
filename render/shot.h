// One camera's view of one frame, whatever it shows: its light and weather, and how a pass gets a shader.
#pragma once

#include "core/game/isles/archipelago.h"
#include "render/frame.h"
#include "render/graph/shader_graph.h"
#include "render/lighting.h"
#include "render/quality.h"

namespace roulis {

/// A program that is ready to draw, until another is taken.
class Brush {
public:
    explicit Brush(const Program* program) : program_(program) {}

    void draw(const Geometry& geometry) const;
    void draw(const Geometry& geometry, const Uniforms& uniforms) const;
    void drawPart(const Geometry& geometry, int firstIndex, int indexCount) const;

private:
    const Program* program_;
};

/// Laid over the finished scene, in the frame's world.
struct Fog {
    double share = 0;
    double density = 0;
    Vec3 clearing{0}; ///< Its middle and its radius.
};

struct Shot {
    Shot(Device& shotDevice, const Frame& shotFrame, Tier shotTier, glm::ivec2 shotPixels,
         const Lighting& shotLighting);

    Device& device;
    const Frame& frame;
    Tier tier;
    glm::ivec2 pixels;
    /// Whether shaders write the display's own colours, and so must map their own tones.
    bool direct = tier != Tier::high;

    Lighting lighting;
    std::optional<Weather> weather; ///< None indoors.
    Fog fog;
    glm::dmat4 clipFromWorld{1};
    /// What every shader may read. Passes add the maps that they make.
    Uniforms uniforms;
    std::string everyDefine; ///< Added to those of each shader. It starts with a space.

    double aspect() const { return static_cast<double>(pixels.x) / pixels.y; }
    /// Of a texture that holds the scene.
    GLenum texels() const { return direct ? GL_RGBA8 : GL_RGBA16F; }
    template <class Value>
    Value byTier(Value low, Value medium, Value high) const {
        return std::array{low, medium, high}[static_cast<std::size_t>(tier)];
    }

    /// Clears these buffers of what is bound: to the dark of the room, or to about the haze under the
    /// horizon.
    void clear(GLbitfield buffers) const;
    Brush brush(const std::string& files, const std::string& defines, const Uniforms& more = {}) const;
};

Vec3 linearColour(Colour colour);
glm::dmat4 matrixOf(const Pose& pose);
/// Whether a box is wholly beyond one side of the view.
bool isCulled(const glm::dmat4& clipFromBox, Vec3 least, Vec3 most);

} // namespace roulis
