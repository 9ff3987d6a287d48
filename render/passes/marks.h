// Flat things on the floor, gathered by kind: each kind is a function of mark.frag, and one draw.
#pragma once

#include "render/stage.h"

namespace roulis {

/// In the order in which they are drawn.
enum class Mark { tint, ice, sand, chequer, start, target, checkpoint, glow, hole, shadow, locator };

/// For the display, from 0 to 1.
glm::vec4 displayColour(Colour colour);

/// For mark.vert. `own` is each corner's place in the mark: its offset from this point.
void addPolygon(Triangles& triangles, std::span<const Vec2> corners, glm::vec4 colour, Vec2 own = Vec2(0));

void drawMarks(const Stage& stage, Mark kind, const Geometry& geometry);

/// One frame's round marks.
class MarkBatch {
public:
    void addDisc(Mark kind, Vec2 centre, double radius, glm::vec4 colour);
    /// What a ball at this place throws on the floor.
    void addShadow(const Stage& stage, Vec3 centre, double radius, double strength);

    void draw(const Stage& stage) const;

private:
    void addEllipse(Mark kind, Vec2 centre, Vec2 along, Vec2 across, glm::vec4 colour);

    std::map<Mark, Triangles> kinds_;
};

} // namespace roulis
