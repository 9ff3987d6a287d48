#include "render/items/mechanism_parts.h"

#include "core/level/items/item_table.h"
#include "core/level/items/mechanisms.h"
#include "render/items/fittings.h"
#include "render/passes/models.h"

#include <algorithm>

namespace roulis {
namespace {

constexpr double badgeRadius = 0.15;
constexpr double capHeight = 0.04;

std::vector<Segment> wallsInView(const ItemView& view) {
    std::vector<Segment> walls;
    itemType(view.item.kind).addWalls(view.item, view.state, walls);
    return walls;
}

} // namespace

const WireLook& lookOfWire(double wire) {
    static constexpr std::array<WireLook, wireCount + 1> table{{{0xb08a3e, u'◷'},
                                                                {0xb5342a, u'●'},
                                                                {0x285fae, u'▲'},
                                                                {0x2c8447, u'■'},
                                                                {0xc99400, u'◆'},
                                                                {0x7645a3, u'✚'},
                                                                {0x14908f, u'○'},
                                                                {0xd4661a, u'═'},
                                                                {0xc2508a, u'✖'}}};
    return table[static_cast<std::size_t>(std::clamp(static_cast<int>(wire), 0, wireCount))];
}

glm::vec4 wirePaint(const ItemView& view, double share) {
    return {linearColour(lookOfWire(view.item.wire).colour),
            4 * view.item.wire + (view.state.lit ? 2 : 0) + std::clamp(share, 0.0, 1.0)};
}

void addBadge(const ItemView& view, MarkBatch& marks, Vec2 centre) {
    marks.addDisc(mechanismMark("BADGE", MarkLayer::opening), centre, badgeRadius, wirePaint(view));
}

void addStrip(const ItemView& view, MarkBatch& marks, const Mark& kind, Vec2 centre, Vec2 halfSize,
              glm::vec4 paint) {
    const Vec2 ahead = rampDirection(view.item);
    marks.addEllipse(kind, centre, ahead * halfSize.x, leftOf(ahead) * halfSize.y, paint);
}

Material enamelMaterial(Vec3 colour) {
    Material material = glowingMaterial(colour, 0.04);
    material.roughness = 0.45;
    return material;
}

Material brassMaterial() {
    Material material = enamelMaterial({0.72, 0.47, 0.13});
    material.metallic = 0.6;
    return material;
}

Material wireMaterial(const Item& item) {
    return item.wire == 0 ? brassMaterial() : enamelMaterial(linearColour(lookOfWire(item.wire).colour));
}

Triangles blockModel() {
    Triangles triangles{2};
    const auto addFace = [&](Vec3 out, Vec3 right) {
        const Vec3 up = cross(out, right);
        const int slices = right.x != 0 ? 8 : 1; // So that it can bend round a drum.
        for (const double row : {-1, 1})
            for (int slice = 0; slice <= slices; ++slice)
                triangles.vertex(
                    {{(out + right * (2.0 * slice / slices - 1) + up * row + Vec3(0, 0, 1)) / 2.0, 1},
                     {out, 0}});
        triangles.closeSheet(slices + 1, 2);
    };
    for (const Vec2 out : {Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0), Vec2(0, -1)})
        addFace({out, 0}, {leftOf(out), 0});
    addFace({0, 0, 1}, {1, 0, 0});
    return triangles;
}

Triangles rimModel() {
    return lathe({{1.14, 0}, {1.12, 0.1}, {1.04, 0.14}, {0.97, 0.1}, {0.95, 0}}, 28);
}

void drawMovingWall(const ItemView& view, const Geometry& block, const Segment& line, const Material& cap,
                    double raised) {
    const Parameters& parameters = view.stage.level.parameters;
    const Vec2 along = line.to - line.from;
    const Rotation turn = turnAbout({0, 0, 1}, std::atan2(along.y, along.x));
    // It is a little lower than the maze's walls, and its cap a little wider, so that no two faces coincide.
    const double height = std::max(0.97 * parameters.wallHeight * raised - capHeight, 1e-3);
    const Vec2 plan{line.length(), std::max(parameters.wallThickness, 0.04)};
    const Material& walls = view.stage.theme.walls;
    drawModel(view.stage, block, enamelMaterial(glm::mix(walls.colour, cap.colour, 0.55) * 0.7),
              {{line.middle(), 0}, turn}, {plan.x, plan.y * 0.96, height});
    drawModel(view.stage, block, cap, {{line.middle(), height}, turn},
              {plan.x, plan.y * 1.15, capHeight * std::max(raised, 0.25)});
}

void drawMovingWalls(const ItemView& view, const Geometry& block) {
    for (const Segment& wall : wallsInView(view))
        drawMovingWall(view, block, wall, wireMaterial(view.item));
}

void shadeMovingWalls(const ItemView& view, MarkBatch& marks) {
    const Vec3 key = view.stage.keyInBoard;
    const Vec2 cast = Vec2(key) * (-0.4 * view.stage.level.parameters.wallHeight / std::max(key.z, 0.5));
    for (const Segment& wall : wallsInView(view)) {
        const Vec2 half = (wall.to - wall.from) / 2.0;
        marks.addEllipse(shadowMark, wall.middle() + cast, half * 1.3, normalize(leftOf(half)) * 0.24,
                         {0, 0, 0, 0.45});
    }
}

void addGoalGrating(const Stage& stage, MarkBatch& marks, Vec2 goal, double radius) {
    const std::vector<Item>& items = stage.level.items;
    int wanted = 0;
    for (std::size_t at = 0; at < items.size(); ++at)
        wanted +=
            opensGoal(items[at]) && (at >= stage.frame.items.size() || stage.frame.items[at].present) ? 1 : 0;
    if (wanted > 0)
        marks.addDisc(mechanismMark("GRATING"), goal, radius, {wanted, 0, 0, 0});
}

} // namespace roulis
