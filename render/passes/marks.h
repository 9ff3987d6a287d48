// Flat things on the floor, gathered by kind: each kind is a fragment shader, and one draw.
#pragma once

#include "render/stage.h"

namespace roulis {

/// In the order in which they are drawn.
enum class MarkLayer {
    tint,
    cells,
    chequer,
    start,
    target,
    emblem,
    glow,
    opening,
    shadow,
    hidden,
    dot,
    locator
};

struct Mark {
    MarkLayer layer;
    std::string_view shader; ///< It includes mark.glsl.
    std::string_view define{};

    auto operator<=>(const Mark&) const = default;
};

constexpr Mark tintMark{MarkLayer::tint, "mark.frag", "TINT"};
constexpr Mark chequerMark{MarkLayer::chequer, "mark.frag", "CHEQUER"};
constexpr Mark startMark{MarkLayer::start, "mark.frag", "START"};
constexpr Mark targetMark{MarkLayer::target, "mark.frag", "TARGET"};
constexpr Mark glowMark{MarkLayer::glow, "mark.frag", "GLOW"};
constexpr Mark shadowMark{MarkLayer::shadow, "mark.frag", "SHADOW"};
constexpr Mark boonMark{MarkLayer::emblem, "mark.frag", "BOON"};
constexpr Mark baneMark{MarkLayer::emblem, "mark.frag", "BANE"};
/// It shows through a wall, but not through what stands higher than one.
constexpr Mark hiddenRimMark{MarkLayer::hidden, "mark.frag", "HIDDEN_RIM"};
constexpr Mark dotMark{MarkLayer::dot, "mark.frag", "DOT"};
/// Its bright rim shows it on a dark floor.
constexpr Mark holeDotMark{MarkLayer::dot, "mark.frag", "HOLE_DOT"};
constexpr Mark locatorMark{MarkLayer::locator, "mark.frag", "LOCATOR"};

/// For the display, from 0 to 1.
glm::vec4 displayColour(Colour colour);

/// For mark.vert. `own` is each corner's place in the mark: its offset from this point.
void addPolygon(Triangles& triangles, std::span<const Vec2> corners, glm::vec4 colour, Vec2 own = Vec2(0));

/// Flat shapes, of which those on the ground of a weave stay under its bridges.
struct FloorShapes {
    Triangles draped{2};
    Triangles grounded{2};

    Triangles& on(const CellGraph& graph, CellId cell);
    void addCell(const CellGraph& graph, CellId cell, glm::vec4 colour) {
        addPolygon(on(graph, cell), graph.polygon(cell), colour);
    }
    Geometry laid(const Stage& stage) const;
};

void drawMarks(const Stage& stage, const Mark& kind, const Geometry& geometry);

/// One frame's round marks.
class MarkBatch {
public:
    /// What is added next is on a bridge if this cell is, and otherwise on the ground.
    void standOn(const Stage& stage, CellId cell);

    void addDisc(const Mark& kind, Vec2 centre, double radius, glm::vec4 colour);
    void addEllipse(const Mark& kind, Vec2 centre, Vec2 along, Vec2 across, glm::vec4 colour);
    /// What a ball at this place throws on the floor.
    void addShadow(const Stage& stage, Vec3 centre, double radius, double strength);

    void draw(const Stage& stage) const;

private:
    std::map<Mark, FloorShapes> kinds_;
    bool isGrounded_ = false;
};

} // namespace roulis
