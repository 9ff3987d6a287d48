#include "render/passes/marks.h"

namespace roulis {
namespace {

bool isGroundOfWeave(const CellGraph& graph, CellId cell) {
    return graph.form() == BoardForm::weave && bridgeCarrying(graph, cell) == nullptr;
}

} // namespace

glm::vec4 displayColour(Colour colour) {
    return glm::vec4(colour.red, colour.green, colour.blue, colour.alpha) / 255.0F;
}

void addPolygon(Triangles& triangles, std::span<const Vec2> corners, glm::vec4 colour, Vec2 own) {
    triangles.attributes = 2;
    for (const Vec2 corner : corners)
        triangles.vertex({{corner, corner - own}, colour});
    triangles.closeFan(corners.size());
}

Triangles& FloorShapes::on(const CellGraph& graph, CellId cell) {
    return isGroundOfWeave(graph, cell) ? grounded : draped;
}

Geometry FloorShapes::laid(const Stage& stage) const {
    return laidOn(stage.sheet.bending, overRelief(stage.relief, draped, MeshLayout::points),
                  MeshLayout::points, overRelief(stage.relief, grounded, MeshLayout::points));
}

void drawMarks(const Stage& stage, const Mark& kind, const Geometry& geometry) {
    setLayering(kind.layer >= MarkLayer::dot ? Layering::over : Layering::paint);
    const std::vector<MarbleView>& marbles = stage.frame.marbles;
    const glm::dvec4 ball = marbles.empty()
                                ? glm::dvec4(0)
                                : glm::dvec4(marbles[0].pose.position, stage.level.parameters.ballRadius);
    stage
        .brush("mark.vert " + std::string(kind.shader), std::string(kind.define),
               {{"ball", ball}, {"floorColour", stage.theme.floor.colour}})
        .draw(geometry);
}

void MarkBatch::standOn(const Stage& stage, CellId cell) {
    isGrounded_ = stage.sheet.bending != nullptr && isGroundOfWeave(stage.level.graph(), cell);
}

void MarkBatch::addEllipse(const Mark& kind, Vec2 centre, Vec2 along, Vec2 across, glm::vec4 colour) {
    Triangles& triangles = isGrounded_ ? kinds_[kind].grounded : kinds_[kind].draped;
    for (const Vec2 corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)})
        triangles.vertex({{centre + along * corner.x + across * corner.y, corner}, colour});
    triangles.closeFan(4);
}

void MarkBatch::addDisc(const Mark& kind, Vec2 centre, double radius, glm::vec4 colour) {
    addEllipse(kind, centre, {radius, 0}, {0, radius}, colour);
}

void MarkBatch::addShadow(const Stage& stage, Vec3 centre, double radius, double strength) {
    const double steepness = std::max(stage.keyInBoard.z, 0.3);
    const Vec2 slope = Vec2(stage.keyInBoard) / steepness;
    const Vec2 along = normalize(slope + Vec2(1e-9, 0)) * radius * 1.25;
    const Box board = stage.level.graph().bounds().grown(isRound(stage.level) ? 1 : 0);
    const auto isOnBoard = [&](Vec2 point) { return glm::clamp(point, board.min, board.max) == point; };
    // In the air its shadow fades, and the one straight under it is left to show where it will land.
    const double lift = std::max(centre.z / radius - 1, 0.0);
    if (const Vec2 cast = Vec2(centre) - slope * centre.z; lift < 1 || isOnBoard(cast))
        addEllipse(shadowMark, cast, along / steepness, leftOf(along),
                   {0, 0, 0, strength * 0.6 / (1 + lift * 0.6)});
    if (isOnBoard(centre))
        addDisc(shadowMark, centre, radius * 1.15, {0, 0, 0, strength * std::min(0.45 + lift * 0.2, 0.7)});
}

void MarkBatch::draw(const Stage& stage) const {
    for (const auto& [kind, shapes] : kinds_)
        drawMarks(stage, kind, shapes.laid(stage));
}

} // namespace roulis
