#include "core/physics/marble/airspace.h"

#include "core/level/model/mesh.h"
#include "core/level/model/walls.h"
#include "core/level/reach/leaps.h"
#include "core/math/portable.h"
#include "core/math/pose.h"
#include "core/maze/sheets.h"

#include <algorithm>
#include <numbers>

namespace roulis {
namespace {

constexpr double frameOverWalls = 0.05;

/// The sides and the top of an upright prism on a convex outline.
void addPrism(std::span<const Vec2> outline, double bottom, double top, std::vector<Triangle>& found) {
    Vec2 from = outline.back();
    for (const Vec2 to : outline) {
        found.push_back({Vec3(from, bottom), Vec3(to, bottom), Vec3(to, top)});
        found.push_back({Vec3(from, bottom), Vec3(to, top), Vec3(from, top)});
        from = to;
    }
    for (std::size_t at = 2; at < outline.size(); ++at)
        found.push_back({Vec3(outline[0], top), Vec3(outline[at - 1], top), Vec3(outline[at], top)});
}

/// Each round end is half of an octagon that encloses it, so a marble that lands is clear of the true wall.
std::array<Vec2, 8> outlineAround(const Segment& line, double radius) {
    constexpr double chamfer = std::numbers::sqrt2 - 1;
    const Vec2 along = (line.from == line.to ? Vec2(1, 0) : normalize(line.to - line.from)) * radius;
    const Vec2 left = leftOf(along);
    return {line.to + along * chamfer - left,   line.to + along - left * chamfer,
            line.to + along + left * chamfer,   line.to + along * chamfer + left,
            line.from - along * chamfer + left, line.from - along + left * chamfer,
            line.from - along - left * chamfer, line.from - along * chamfer - left};
}

Rotation rotationOf(const Prop& prop) {
    const auto half = [&](int axis) {
        return portable::direction(prop.rotationDegrees[axis] * radiansPerDegree / 2);
    };
    return Rotation(half(2).x, 0, 0, half(2).y) * Rotation(half(1).x, 0, half(1).y, 0) *
           Rotation(half(0).x, half(0).y, 0, 0);
}

std::vector<Triangle> propTriangles(std::span<const Prop> props) {
    std::vector<Triangle> triangles;
    for (const Prop& prop : props) {
        const Pose pose{prop.position, rotationOf(prop)};
        for (const MeshPart& part : prop.mesh->parts) {
            const auto placed = [&](std::uint32_t at) { return pose.apply(part.positions[at] * prop.scale); };
            for (const auto& [a, b, c] : part.triangles)
                triangles.push_back({placed(a), placed(b), placed(c)});
        }
    }
    return triangles;
}

Box boxAround(const Segment& line) {
    return {glm::min(line.from, line.to), glm::max(line.from, line.to)};
}

} // namespace

Airspace::Airspace(const Level& level, Rulebook rulebook)
    : level_(level), rulebook_(rulebook), locator_(level.maze.sharedGraph()),
      props_(propTriangles(level.props)), leadingOn_(cellsThatLeadOn(level, rulebook)) {}

void Airspace::gather(const SpaceBox& box, std::vector<Triangle>& found) const {
    props_.gather(box, found);
    const Parameters& parameters = level_.parameters;
    if (box.min.z > parameters.wallHeight + frameOverWalls || box.max.z < -floorDepth)
        return;
    const Walls walls(level_);
    const Box plan{box.min, box.max};
    const Box nearWalls = plan.grown(parameters.wallThickness);
    const double thickest = parameters.wallThickness + (level_.drawn ? mostExtraWidth : 0);
    for (const CellId cell : locator_.cellsNear(plan.grown(frameWidth(parameters) + thickest))) {
        addFrame(cell, plan, found);
        const bool isCovered = isUnderBridge(level_.graph(), cell); // A marble in the air is over the deck.
        walls.forEachOf(cell, [&](const Stretch& wall) {
            const bool isPier = isCovered && !wall.onOutline && level_.graph().edge(wall.edge).onOutline();
            if (!isPier && boxAround(wall.line).grown(wall.extra).overlaps(nearWalls))
                addPrism(outlineAround(wall.line, parameters.wallThickness / 2 + wall.extra), 0,
                         parameters.wallHeight + (wall.onOutline ? frameOverWalls : 0), found);
        });
    }
}

/// A beam outside each of the cell's edges that is on the outline, and a wedge where two of them meet.
void Airspace::addFrame(CellId cell, const Box& plan, std::vector<Triangle>& found) const {
    const CellGraph& graph = level_.graph();
    const double top = level_.parameters.wallHeight + frameOverWalls;
    const auto outwards = [&](Border border) {
        const Segment edge = graph.segment(border.edge);
        return leftOf(normalize(edge.from - edge.to)) * frameWidth(level_.parameters);
    };
    const Walls walls(level_);
    Border before = graph.borders(cell).back();
    for (const Border border : graph.borders(cell)) {
        if (const Segment edge = graph.segment(border.edge);
            isRim(graph, border.edge) && !walls.isBrink(border.edge) &&
            boxAround(edge).grown(frameWidth(level_.parameters)).overlaps(plan)) {
            const auto [from, to] = edge;
            const Vec2 out = outwards(border);
            addPrism(std::array{from, from + out, to + out, to}, -floorDepth, top, found);
            if (before.across == outside && !walls.isBrink(before.edge))
                addPrism(std::array{from, from + outwards(before), from + out}, -floorDepth, top, found);
        }
        before = border;
    }
}

std::vector<Triangle> raftTriangles(const Hull& hull) {
    std::vector<Triangle> triangles;
    const Vec3 half = hull.halfSize;
    addPrism(
        std::array<Vec2, 4>{{{-half.x, -half.y}, {half.x, -half.y}, {half.x, half.y}, {-half.x, half.y}}},
        -half.z, half.z, triangles);
    addPrism(outlineAround({hull.mastFoot, hull.mastFoot}, hull.mastRadius), hull.mastFoot.z,
             hull.mastFoot.z + hull.mastHeight, triangles);
    return triangles;
}

} // namespace roulis
