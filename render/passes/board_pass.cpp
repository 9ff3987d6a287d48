#include "render/passes/board_pass.h"

#include "core/maze/sheets.h"
#include "render/board/chunk_mesh.h"

namespace roulis {
namespace {

// The fewest pixels across a cell at which each thing is worth drawing.
constexpr double geometryPixels = 7;
constexpr double sidesPixels = 13;
constexpr std::array<double, 3> bevelPixelsByTier{60, 60, 40};

/// For each ProfilePoint: how far out, how high, and the normal's outward and upward parts.
Uniforms profileOf(const Stage& stage, double floorHeight = 0, std::optional<Vec2> footAndHead = {}) {
    const double half = stage.level.parameters.wallThickness / 2;
    const double wall = stage.level.parameters.wallHeight;
    const double rim = stage.shape.rimWidth;
    const double top = wall + 0.05;
    std::vector<glm::vec4> profile(ledgeTop + 1);
    profile[floorPoint] = {0, floorHeight, 0, 1};
    profile[wallFoot] = {half, footAndHead ? footAndHead->x : 0, 1, 0};
    profile[wallHead] = {half, footAndHead ? footAndHead->y : wall, 1, 0};
    profile[rimInnerFoot] = {half * 0.6, wall - 0.005, -0.9, 0.45};
    profile[rimInnerTop] = {half + 0.05, top, -0.06, 1};
    profile[rimOuterTop] = {rim - 0.08, top, 0.06, 1};
    profile[rimShoulder] = {rim, top - 0.09, 1, 0.08};
    profile[rimFoot] = {rim, -stage.shape.slabDepth, 1, -0.05};
    profile[ledgeFoot] = {0, -stage.shape.slabDepth, 1, 0};
    profile[ledgeTop] = {0, 0, 1, 0};
    return {{"profile", profile}};
}

void drawEach(const Brush& brush, const BoardSight& sight, Geometry ChunkGeometry::* part) {
    for (const BoardSight::Near& chunk : sight.chunks)
        brush.draw(chunk.geometry->*part);
}

void drawEach(const Brush& brush, const BoardSight& sight, Geometry BridgeGeometry::* part) {
    for (const BoardSight::Near& chunk : sight.chunks)
        brush.draw(chunk.geometry->bridges.*part);
}

bool hasBridges(const Stage& stage) {
    return stage.level.graph().form() == BoardForm::weave;
}

/// The rails over a tunnel are pale, since from above nothing else tells them from walls that block it.
Material railMaterial(const Theme& theme) {
    return {.properties = {.shadowed = false},
            .colour = {0.8, 0.74, 0.6},
            .roughness = 0.45,
            .opacity = theme.walls.opacity};
}

Material plankMaterial(const Theme& theme) {
    Material planks = theme.floor;
    planks.colour = mix(planks.colour, theme.frame.colour, 0.3);
    planks.veinColour = mix(planks.veinColour, theme.frame.colour, 0.3);
    return planks;
}

void drawBridgeSides(const Stage& stage, const BoardSight& sight) {
    constexpr double deckThickness = 0.09;
    const double wall = stage.level.parameters.wallHeight;
    const auto draw = [&](Geometry BridgeGeometry::* part, const Material& material, Vec2 footAndHead) {
        drawEach(stage.surface("board.vert", "WALL", material, profileOf(stage, 0, footAndHead)), sight,
                 part);
    };
    draw(&BridgeGeometry::flanks, stage.theme.walls, {-archHeight, wall});
    draw(&BridgeGeometry::rails, railMaterial(stage.theme), {-deckThickness, wall});
    draw(&BridgeGeometry::piers, stage.theme.walls, {-archHeight, -deckThickness / 3});
}

void drawTops(const Brush& brush, const BoardSight& sight) {
    drawEach(brush, sight, &ChunkGeometry::strokes);
    drawEach(brush, sight, &BridgeGeometry::flankTops);
}

void drawSides(const Stage& stage, const BoardSight& sight) {
    gl().glEnable(GL_CULL_FACE);
    drawEach(stage.surface("board.vert", "WALL", stage.theme.walls, profileOf(stage)), sight,
             &ChunkGeometry::sides);
    if (hasBridges(stage))
        drawBridgeSides(stage, sight);
    gl().glDisable(GL_CULL_FACE);
}

} // namespace

BoardSight planSightOf(const Stage& stage, BoardCache& board, BuildBudget& budget) {
    PlanMap& plan = board.plan(budget);
    // Walls are drawn bolder than life, or from afar they would fade into the floor.
    const double thickness =
        std::max(stage.level.parameters.wallThickness * 1.6, board.chunks().cellSize() * 0.2);
    return {
        .plan = &plan.sheet(),
        .planUniforms = {{"plan", plan.texture()},
                         {"box", boxUniform(plan.box())},
                         {"inkWeight", 4 * thickness * plan.texelsPerUnit()},
                         {"floorColour", mix(stage.theme.floor.colour, stage.theme.floor.veinColour, 0.35)},
                         {"wallColour", stage.theme.wallTops.colour}}};
}

BoardSight sightOf(const Stage& stage, BoardCache& board, BuildBudget& budget) {
    const Chunks& chunks = board.chunks();
    const double wallHeight = stage.level.parameters.wallHeight + (hasBridges(stage) ? archHeight : 0);
    // Walls out of view may still throw their shadows into it.
    const double margin = stage.shape.rimWidth + wallHeight * 1.5;
    std::vector<std::pair<double, ChunkId>> wanted;
    bool needsPlan = false;
    const bool isSmall = chunks.count() <= (stage.level.graph().isFlat() ? 4 : 16);
    for (const ChunkId chunk : chunks.all()) {
        const Box& bounds = chunks.bounds(chunk);
        if (chunks.cells(chunk).empty() || !stage.holds(bounds.centre()) ||
            !stage.sees(bounds.grown(margin), wallHeight))
            continue;
        const double pixels = stage.pixelsPerUnit(bounds.centre()) * chunks.cellSize();
        if (pixels >= geometryPixels || isSmall)
            wanted.emplace_back(pixels, chunk);
        else
            needsPlan = true;
    }
    std::ranges::sort(wanted, std::greater());

    BoardSight sight;
    for (const auto& [pixels, chunk] : wanted) {
        const ChunkGeometry* geometry = board.geometry(chunk, pixels >= sidesPixels || isSmall, budget);
        needsPlan |= geometry == nullptr;
        if (geometry == nullptr)
            continue;
        sight.chunks.push_back({chunk, geometry});
        sight.bounds.include(chunks.bounds(chunk).min);
        sight.bounds.include(chunks.bounds(chunk).max);
    }
    if (needsPlan) {
        BoardSight far = planSightOf(stage, board, budget);
        sight.plan = far.plan;
        sight.planUniforms = std::move(far.planUniforms);
    }
    return sight;
}

void drawBoard(const Stage& stage, const BoardSight& sight) {
    setLayering(Layering::opaque);
    if (!sight.chunks.empty()) {
        gl().glEnable(GL_CULL_FACE);
        drawEach(stage.surface("board.vert", "RIM", stage.theme.frame, profileOf(stage)), sight,
                 &ChunkGeometry::rim);
        gl().glDisable(GL_CULL_FACE);
        if (stage.theme.walls.opacity == 1 && !stage.sheet.isBuried)
            drawSides(stage, sight);
        if (hasBridges(stage))
            drawEach(
                stage.surface("board.vert", "FLOOR PLANKED", plankMaterial(stage.theme), profileOf(stage)),
                sight, &BridgeGeometry::ways);
        const bool fromBelow =
            stage.eyeInBoard.z < 0 && (!isRound(stage.level) || stage.frame.sheets.unfolded);
        drawEach(stage.surface("board.vert", "FLOOR", fromBelow ? stage.theme.frame : stage.theme.floor,
                               profileOf(stage, fromBelow ? -stage.shape.slabDepth : 0)),
                 sight, &ChunkGeometry::floor);
    }
    if (sight.plan != nullptr)
        stage.brush("plan.vert plan.frag", "", sight.planUniforms).draw(*sight.plan);
}

void drawWallTops(const Stage& stage, const BoardSight& sight) {
    if (sight.chunks.empty())
        return;
    setLayering(Layering::paint);
    if (stage.theme.walls.opacity < 1)
        drawSides(stage, sight);
    // Every bevel goes down first, so that where two walls meet, their flat tops cover the bevels between
    // them.
    const bool bevelled =
        stage.pixelsPerUnitAtTarget() >= bevelPixelsByTier[static_cast<std::size_t>(stage.tier)];
    const double bevel = bevelled ? std::min(0.035, stage.level.parameters.wallThickness * 0.27) : 0;
    const Material& tops = stage.theme.wallTops;
    if (bevelled)
        drawTops(stage.surface("wall_top.vert", "TOP BEVEL", tops, {{"bevel", bevel}}), sight);
    drawTops(stage.surface("wall_top.vert", "TOP", tops, {{"bevel", bevel}}), sight);
    if (hasBridges(stage))
        drawEach(stage.surface("wall_top.vert", "TOP", railMaterial(stage.theme), {{"bevel", 0.0}}), sight,
                 &BridgeGeometry::railTops);
}

void drawWallsAsGhosts(const Stage& stage, const BoardSight& sight) {
    setLayering(Layering::paint);
    drawTops(stage.brush("wall_top.vert wall_ghost.frag", "", {{"wallHeight", floorSpacing}}), sight);
}

} // namespace roulis
