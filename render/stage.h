// A shot of a level: what every pass over its board needs to know.
#pragma once

#include "render/board/bending.h"
#include "render/folding.h"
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
    explicit BoardShape(const Frame& frame);

    /// The height that whatever the board stands on must keep below.
    double underside() const { return bulk.bottom - slabDepth - reliefDepth; }

    Bulk bulk;
    Vec2 centre;
    double radius; ///< To the furthest corner of the frame.
    double rimWidth;
    double slabDepth;       ///< Below the floor.
    double deepestDip;      ///< How far the steepest tilt lowers an edge.
    double reliefDepth = 0; ///< The slab bends with the floor, so a bowl bulges underneath.
};

/// The part of the plan that a stage draws, and how fold.glsl bends it. On a flat board, it is all the plan.
struct Sheet {
    int number = 0;
    std::optional<Box> bounds = {};       ///< If it is one floor, or one face.
    const CellLocator* bending = nullptr; ///< The board, if it is a weave or a drum.
    std::optional<double> drumTop = {};   ///< If it is rolled, the x that is on top and stays where it is.
    bool isBuried = false;                ///< So far down a stack that only its frame can be seen.
};

/// Its board's frame is the plan.
struct Stage : Shot {
    Stage(Device& stageDevice, const Frame& stageFrame, const Theme& stageTheme, Tier stageTier,
          glm::ivec2 stagePixels, const Sheet& stageSheet = {});

    const Level& level;
    const Theme& theme;
    BoardShape shape;
    Sheet sheet;
    glm::dmat4 clipFromBoard;
    Vec3 eyeInBoard;
    Vec3 keyInBoard;
    std::map<SurfacePattern, const Texture*> patterns;

    const ReliefMap* relief = nullptr;
    bool hasOneLight = false; ///< At most, of the point lights.

    void setKey(Vec3 towardKey);
    /// From then on, all that is drawn through fold.glsl stands on it. It may be null.
    void setRelief(const ReliefMap* map);

    /// Whether a point of the plan is on its sheet.
    bool holds(Vec2 point) const;
    /// Where a point is once a drum has been rolled.
    Vec3 rolledUp(Vec3 point) const;
    /// How large things look at a point of the board.
    double pixelsPerUnit(Vec2 point) const;
    double pixelsPerUnitAtTarget() const { return pixels.y / (2 * frame.camera.halfHeight()); }
    /// Whether any of a box on the board, from its floor to this height, may be in view.
    bool sees(const Box& box, double height) const;

    /// surface.frag, with this material's properties. At the low tier, most of the board gets matte.frag.
    Brush surface(const std::string& vertexFile, const std::string& defines, const Material& material,
                  const Uniforms& more = {}) const;
};

/// Until the end of its scope, paint is cut off at the bounds of the stage's sheet.
struct SheetClip : ClipDistances {
    explicit SheetClip(const Stage& stage) : ClipDistances(stage.sheet.bounds ? 4 : 0) {}
};

Uniforms materialUniforms(const Material& material);

} // namespace roulis
