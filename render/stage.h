// One camera's view of one frame: what every pass needs to know, and how it gets a shader to draw with.
#pragma once

#include "render/frame.h"
#include "render/graph/shader_graph.h"
#include "render/lighting.h"
#include "render/quality.h"
#include "render/theme.h"

namespace roulis {

/// A program that is ready to draw, until another is taken.
class Brush {
public:
    explicit Brush(const Program* program) : program_(program) {}

    void draw(const Geometry& geometry) const;
    void draw(const Geometry& geometry, const Uniforms& uniforms) const;

private:
    const Program* program_;
};

/// The procedural textures, each made when first wanted.
class Patterns {
public:
    explicit Patterns(Device& device);

    const Texture& texture(SurfacePattern pattern);
    /// Four unrelated channels of cloudy noise.
    const Texture& noise() { return texture(SurfacePattern::none); }

private:
    ShaderGraph graph_;
    std::vector<NodeId> nodes_;
};

/// The board's measures, around the level's own.
struct BoardShape {
    explicit BoardShape(const Level& level);

    Vec2 centre;
    double radius; ///< To the furthest corner of the frame.
    double rimWidth;
    double slabDepth;  ///< Below the floor.
    double deepestDip; ///< How far the steepest tilt lowers an edge.
};

struct Stage {
    Stage(Device& stageDevice, const Frame& stageFrame, const Theme& stageTheme, Tier stageTier,
          glm::ivec2 stagePixels);

    Device& device;
    const Frame& frame;
    const Level& level;
    const Theme& theme;
    Tier tier;
    glm::ivec2 pixels;
    /// Whether shaders write the display's own colours, and so must map their own tones.
    bool direct = tier == Tier::low;

    BoardShape shape;
    Lighting lighting;
    glm::dmat4 clipFromWorld;
    glm::dmat4 clipFromBoard;
    Vec3 eyeInBoard;
    Vec3 keyInBoard;
    /// What every shader may read. Passes add the maps that they make.
    Uniforms uniforms;
    std::map<SurfacePattern, const Texture*> patterns;

    double aspect() const { return static_cast<double>(pixels.x) / pixels.y; }
    /// How large things look at a point of the board.
    double pixelsPerUnit(Vec2 point) const;
    double pixelsPerUnitAtTarget() const { return pixels.y / (2 * frame.camera.halfHeight()); }
    /// Whether any of a box on the board, from its floor to this height, may be in view.
    bool sees(const Box& box, double height) const;

    Brush brush(const std::string& files, const std::string& defines, const Uniforms& more = {}) const;
    /// surface.frag, with this material's properties. At the low tier, most of the board gets matte.frag.
    Brush surface(const std::string& vertexFile, const std::string& defines, const Material& material,
                  const Uniforms& more = {}) const;
};

Vec3 linearColour(Colour colour);
Uniforms materialUniforms(const Material& material);
glm::dmat4 matrixOf(const Pose& pose);
/// Whether a box is wholly beyond one side of the view.
bool isCulled(const glm::dmat4& clipFromBox, Vec3 least, Vec3 most);

} // namespace roulis
