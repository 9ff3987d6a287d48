#include "render/passes/link_pass.h"

#include "core/maze/sheets.h"
#include "render/items/fittings.h"

namespace roulis {
namespace {

constexpr double linkMarkRadius = linkRadius + 0.11;
constexpr double guideOffset = 0.32;
constexpr double leastGuidePixels = 12;

Vec3 colourOfLink(LinkKind kind) {
    return linearColour(kind == LinkKind::drop ? 0x14a3c7 : 0x2a62d8);
}

/// Calls `visit(link, place, isTop)` for each end that is in view on the stage's floor.
template <class Visit>
void forEachLinkEnd(const Stage& stage, Visit visit) {
    for (const FloorLink& link : stage.level.maze.links())
        for (const bool isTop : {true, false})
            if (const Vec2 place = isTop ? link.top : link.bottom;
                stage.holds(place) && stage.sees(Box{place, place}.grown(1), floorSpacing))
                visit(link, place, isTop);
}

} // namespace

LinkPass::LinkPass() : post_(postModel()) {}

void LinkPass::drawBodies(const Stage& stage, std::span<const ShownMarble> marbles) const {
    const Material enamel = glowingMaterial(colourOfLink(LinkKind::lift), 0.08);
    forEachLinkEnd(stage, [&](const FloorLink& link, Vec2 place, bool isTop) {
        if (link.kind != LinkKind::lift || stage.pixelsPerUnit(place) < leastGuidePixels)
            return;
        // From below they run all the way up to the next floor.
        const double height = isTop ? 0.3 : floorSpacing - 0.02;
        for (const Vec2 corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)})
            drawModel(stage, post_, chromeMaterial, {{place + corner * guideOffset, 0}},
                      {0.022, 0.022, height});
        for (const ShownMarble& marble : marbles)
            if (const Vec3 centre = marble.view.pose.position;
                marble.view.isRiding && !marble.view.ghost && distance(Vec2(centre), place) < 0.5)
                drawModel(stage, post_, enamel,
                          {{place, centre.z - stage.level.parameters.ballRadius - 0.05}},
                          {Vec2(linkMarkRadius * 0.9), 0.05});
    });
}

void addLinkMarks(const Stage& stage, MarkBatch& marks) {
    forEachLinkEnd(stage, [&](const FloorLink& link, Vec2 place, bool isTop) {
        const std::array ends = link.kind == LinkKind::drop
                                    ? std::array<std::string_view, 2>{"LANDING", "DROP"}
                                    : std::array<std::string_view, 2>{"UP", "DOWN"};
        marks.addDisc({MarkLayer::opening, "link.frag", ends[isTop ? 1 : 0]}, place, linkMarkRadius,
                      {colourOfLink(link.kind), 1});
    });
}

void addLinkDots(const Stage& stage, MarkBatch& marks, double radius) {
    forEachLinkEnd(stage, [&](const FloorLink& link, Vec2 place, bool isTop) {
        if (isTop || link.kind == LinkKind::lift)
            marks.addDisc(dotMark, place, radius, {colourOfLink(link.kind), 1});
    });
}

} // namespace roulis
