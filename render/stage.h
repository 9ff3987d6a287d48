// A shot of a level: what every pass over its board needs to know.
#pragma once

#include "render/shot.h"
#include "render/theme.h"

namespace roulis {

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

struct Stage : Shot {
    Stage(Device& stageDevice, const Frame& stageFrame, const Theme& stageTheme, Tier stageTier,
          glm::ivec2 stagePixels);

    const Level& level;
    const Theme& theme;
    BoardShape shape;
    glm::dmat4 clipFromBoard;
    Vec3 eyeInBoard;
    Vec3 keyInBoard;
    std::map<SurfacePattern, const Texture*> patterns;

    /// How large things look at a point of the board.
    double pixelsPerUnit(Vec2 point) const;
    double pixelsPerUnitAtTarget() const { return pixels.y / (2 * frame.camera.halfHeight()); }
    /// Whether any of a box on the board, from its floor to this height, may be in view.
    bool sees(const Box& box, double height) const;

    /// surface.frag, with this material's properties. At the low tier, most of the board gets matte.frag.
    Brush surface(const std::string& vertexFile, const std::string& defines, const Material& material,
                  const Uniforms& more = {}) const;
};

Uniforms materialUniforms(const Material& material);

} // namespace roulis
