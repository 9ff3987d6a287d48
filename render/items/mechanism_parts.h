// What the looks of mechanisms share: the wires' colours, marks inlaid in the floor, and walls that move.
#pragma once

#include "core/math/segment.h"
#include "render/items/item_look.h"
#include "render/passes/marks.h"

namespace roulis {

/// Each has a colour, as 0xRRGGBB, and a symbol. items/mechanism.frag draws the same symbols.
struct WireLook {
    std::uint32_t colour;
    char16_t symbol;
};

/// Wire 0 is plain brass, with a clock for its symbol.
const WireLook& lookOfWire(double wire);

/// One of the parts of items/mechanism.frag.
constexpr Mark mechanismMark(std::string_view define, MarkLayer layer = MarkLayer::emblem) {
    return {layer, "items/mechanism.frag", define};
}

/// As that shader reads it: the wire's colour, and its number with whether it is lit and a share from 0 to 1.
glm::vec4 wirePaint(const ItemView& view, double share = 0);

/// The symbol of the item's wire, on a small disc of its colour.
void addBadge(const ItemView& view, MarkBatch& marks, Vec2 centre);

/// A rectangle whose own x runs along the item's heading.
void addStrip(const ItemView& view, MarkBatch& marks, const Mark& kind, Vec2 centre, Vec2 halfSize,
              glm::vec4 paint);

Material brassMaterial();
Material enamelMaterial(Vec3 colour);
Material wireMaterial(const Item& item);

/// A box that is 1 each way, and stands on the origin.
Triangles blockModel();
/// A low ring of radius 1.
Triangles rimModel();

/// Draws the block as one of the board's walls, with a cap of this material, raised to a share of their
/// height.
void drawMovingWall(const ItemView& view, const Geometry& block, const Segment& line, const Material& cap,
                    double raised = 1);
/// The same for each wall that the item has now, and their shadows.
void drawMovingWalls(const ItemView& view, const Geometry& block);
void shadeMovingWalls(const ItemView& view, MarkBatch& marks);

/// A grating over a goal, with a stud for each pearl that it still needs.
void addGoalGrating(const Stage& stage, MarkBatch& marks, Vec2 goal, double radius);

} // namespace roulis
