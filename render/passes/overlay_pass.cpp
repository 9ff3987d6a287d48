#include "render/passes/overlay_pass.h"

#include "render/passes/marks.h"

namespace roulis {
namespace {

constexpr std::size_t mostMeshedTints = 5000;
constexpr int mostHeatMapTexels = 2048;
constexpr std::size_t heatMapChunksKept = 1500;

/// Without the points that lie on a straight line between their neighbours.
std::vector<Vec2> cornersOf(const std::vector<Vec2>& points) {
    std::vector<Vec2> corners;
    for (const Vec2 point : points) {
        if (!corners.empty() && point == corners.back())
            continue;
        if (corners.size() >= 2) {
            const Vec2 before = corners.back() - corners[corners.size() - 2];
            const Vec2 after = point - corners.back();
            if (cross(before, after) == 0 && dot(before, after) > 0)
                corners.pop_back();
        }
        corners.push_back(point);
    }
    return corners;
}

/// For edge_mark.vert: a box around the edge, with no bottom.
void addEdgeMark(Triangles& triangles, const Overlay::EdgeMark& mark) {
    const auto add = [&](Vec2 corner, double height) {
        triangles.vertex(
            {{mark.segment.from, mark.segment.to}, {corner, height, 0}, displayColour(mark.colour)});
    };
    const std::array<Vec2, 5> ring{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
    for (const double height : {0, 1})
        for (const Vec2 corner : ring)
            add(corner, height);
    triangles.closeSheet(ring.size(), 2);
    for (const Vec2 corner : std::span(ring).first(4))
        add(corner, 1);
    triangles.closeFan(4);
}

} // namespace

void addRibbon(Triangles& triangles, const Overlay::Ribbon& ribbon) {
    triangles.attributes = 4;
    std::vector<Vec2> points = cornersOf(ribbon.points);
    if (points.size() == 1)
        points.push_back(points.front());
    for (std::size_t at = 0; at + 1 < points.size(); ++at) {
        const Vec2 before = points[at > 0 ? at - 1 : 0];
        const Vec2 after = points[std::min(at + 2, points.size() - 1)];
        for (const Vec2 corner : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1)})
            triangles.vertex({{points[at], points[at + 1]},
                              {corner, ribbon.width / 2, 0},
                              displayColour(ribbon.colour),
                              {before, after}});
        triangles.closeFan(4);
    }
}

OverlayPass::Built OverlayPass::build(const Overlay& overlay, const Stage& stage) {
    const CellGraph& graph = stage.level.graph();
    Built built;
    if (overlay.cells.size() > mostMeshedTints)
        built.heatMap.emplace().colours.assign(graph.cellCount(), {0, 0, 0, 0});
    FloorShapes tints;
    for (const auto& [cell, colour] : overlay.cells) {
        if (index(cell) >= graph.cellCount())
            continue;
        if (built.heatMap)
            built.heatMap->colours[cell] = colour;
        else
            tints.addCell(graph, cell, displayColour(colour));
    }
    for (const Overlay::Patch& patch : overlay.patches)
        addPolygon(tints.draped, patch.polygon, displayColour(patch.colour));
    Triangles ribbons;
    for (const Overlay::Ribbon& ribbon : overlay.ribbons)
        addRibbon(ribbons, ribbon);
    Triangles edges{3};
    for (const Overlay::EdgeMark& mark : overlay.edges)
        addEdgeMark(edges, mark);
    built.tints = tints.laid(stage);
    built.ribbons =
        laidOn(stage.sheet.bending, overRelief(stage.relief, std::move(ribbons), MeshLayout::strokes),
               MeshLayout::strokes);
    built.edges = laidOn(stage.sheet.bending, overRelief(stage.relief, std::move(edges), MeshLayout::strokes),
                         MeshLayout::strokes);
    return built;
}

void OverlayPass::extend(HeatMap& heatMap, const Stage& stage, const BoardSight& sight,
                         const Chunks& chunks) {
    const CellGraph& graph = stage.level.graph();
    if (heatMap.chunks.size() > heatMapChunksKept + sight.chunks.size())
        heatMap.chunks.clear();
    for (const BoardSight::Near& chunk : sight.chunks) {
        if (heatMap.chunks.contains(chunk.id))
            continue;
        FloorShapes tints;
        for (const CellId cell : chunks.cells(chunk.id))
            if (heatMap.colours[cell].alpha > 0)
                tints.addCell(graph, cell, displayColour(heatMap.colours[cell]));
        heatMap.chunks[chunk.id] = tints.laid(stage);
    }
    if (sight.plan == nullptr || heatMap.texture.name() != 0)
        return;
    const BoardRaster raster(graph.bounds(), (graph.grid() ? 1 : 2) / chunks.cellSize(), mostHeatMapTexels);
    std::vector<Colour> texels(raster.count(), {0, 0, 0, 0});
    for (const CellId cell : graph.cells())
        raster.fill(graph, cell, [&](std::size_t texel) { texels[texel] = heatMap.colours[cell]; });
    heatMap.texture = Texture({raster.size, GL_RGBA8, Filter::nearest});
    heatMap.texture.upload(texels.data());
}

void OverlayPass::update(const Stage& stage, const BoardSight& sight, const Chunks& chunks) {
    const auto& overlays = stage.frame.overlays;
    std::erase_if(built_, [&](const auto& known) { return std::ranges::count(overlays, known.first) == 0; });
    for (const std::shared_ptr<const Overlay>& overlay : overlays) {
        const auto [known, isNew] = built_.try_emplace(overlay);
        if (isNew && overlay)
            known->second = build(*overlay, stage);
        if (known->second.heatMap)
            extend(*known->second.heatMap, stage, sight, chunks);
    }
}

void OverlayPass::drawOnFloor(const Stage& stage, const BoardSight& sight) const {
    for (const std::shared_ptr<const Overlay>& overlay : stage.frame.overlays) {
        const Built& built = built_.at(overlay);
        setLayering(Layering::paint);
        if (built.heatMap && sight.plan != nullptr)
            stage.brush("plan.vert plan.frag", "TINTED", sight.planUniforms)
                .draw(*sight.plan, {{"tints", built.heatMap->texture},
                                    {"tintBox", boxUniform(stage.level.graph().bounds())}});
        if (built.heatMap)
            for (const BoardSight::Near& chunk : sight.chunks)
                if (const auto found = built.heatMap->chunks.find(chunk.id);
                    found != built.heatMap->chunks.end())
                    drawMarks(stage, tintMark, found->second);
        drawMarks(stage, tintMark, built.tints);
        stage.brush("ribbon.vert ribbon.frag", "").draw(built.ribbons);
    }
}

void OverlayPass::drawEdgeMarks(const Stage& stage) const {
    setLayering(Layering::paint);
    gl().glEnable(GL_CULL_FACE);
    for (const std::shared_ptr<const Overlay>& overlay : stage.frame.overlays)
        stage.brush("edge_mark.vert flat.frag", "").draw(built_.at(overlay).edges);
    gl().glDisable(GL_CULL_FACE);
}

} // namespace roulis
