#include "render/passes/item_pass.h"

#include "core/level/items/item_table.h"
#include "core/level/items/mechanisms.h"
#include "core/maze/sheets.h"
#include "render/items/fittings.h"
#include "render/items/mechanism_parts.h"
#include "render/passes/overlay_pass.h"

namespace roulis {
namespace {

constexpr std::size_t mostLights = 6; ///< As in point_lights.glsl.
constexpr std::size_t mostGoalFlags = 64;
constexpr double markPixels = 0.7; ///< The least radius that is worth drawing.
constexpr double bodyPixels = 2.5;
constexpr double itemLocatorPixels = 11;

const Vec3 goalGreen = linearColour(0x1f8f4e);

/// The darker of the board's own materials, for what is inlaid in its floor.
Vec3 inlayOf(const Theme& theme) {
    return glm::min(theme.frame.veinColour, theme.floor.veinColour) * 0.5;
}

/// For each patch of goal cells that touch, the middle of the patch, or else the anchor nearest to it.
std::vector<Vec2> goalMiddles(const Level& level) {
    if (const Sketch* sketch = level.sketch())
        return {sketch->goals.begin(),
                sketch->goals.begin() + std::min<std::ptrdiff_t>(std::ssize(sketch->goals), mostGoalFlags)};
    const CellGraph& graph = level.graph();
    std::vector<Vec2> middles;
    CellSet met(graph.cellCount());
    for (const CellId first : level.goals) {
        if (met.contains(first) || middles.size() == mostGoalFlags)
            continue;
        met.insert(first);
        std::vector<CellId> patch{first};
        Vec2 sum(0);
        for (std::size_t at = 0; at < patch.size(); ++at) {
            sum += graph.anchor(patch[at]);
            for (const Border border : graph.borders(patch[at]))
                if (level.maze.isOpen(border.edge) && level.isGoal(border.across) &&
                    !met.contains(border.across)) {
                    met.insert(border.across);
                    patch.push_back(border.across);
                }
        }
        const Vec2 middle = sum / static_cast<double>(patch.size());
        const CellId nearest =
            std::ranges::min(patch, {}, [&](CellId cell) { return distance(graph.anchor(cell), middle); });
        middles.push_back(graph.contains(nearest, middle) ? middle : graph.anchor(nearest));
    }
    return middles;
}

FloorShapes goalPatches(const Level& level, Vec3 inlay) {
    constexpr double chequeredRadius = goalRadius + 0.16;
    FloorShapes patches;
    if (level.drawn)
        for (const Vec2 goal : goalPoints(level))
            addPolygon(patches.draped, flattened(circleChain(goal, chequeredRadius), Closure::closed),
                       {inlay, 1});
    else
        for (const CellId goal : level.goals)
            patches.addCell(level.graph(), goal, {inlay, 1});
    return patches;
}

/// On any board but a weave, it is `outside`.
CellId cellOnWeave(const Stage& stage, Vec2 point, bool onDeck) {
    if (stage.sheet.bending == nullptr || stage.level.graph().form() != BoardForm::weave)
        return outside;
    return onDeck ? stage.sheet.bending->topCellAt(point) : stage.sheet.bending->cellAt(point);
}

CellId cellOfGoal(const Stage& stage, Vec2 goal) {
    const CellId top = cellOnWeave(stage, goal, true);
    return top != outside && stage.level.isGoal(top) ? top : outside;
}

/// Calls `draw` with a stage on which models stand on the cell's bridge, if it is part of one.
template <class Draw>
void drawStandingOn(const Stage& stage, CellId cell, Vec2 point, Draw draw) {
    const WeaveBridge* bridge = bridgeCarrying(stage.level.graph(), cell);
    if (bridge == nullptr)
        return draw(stage);
    Stage raised = stage;
    raised.uniforms["archOfModel"] = archOf(*bridge, point);
    draw(raised);
}

std::vector<Geometry> uploaded(const std::vector<Triangles>& models) {
    return std::vector<Geometry>(models.begin(), models.end());
}

} // namespace

ItemPass::ItemPass() : flag_(uploaded(flagModels())) {
    for (const ItemLook& look : itemLooks())
        models_.push_back(look.makeModels ? uploaded(look.makeModels()) : std::vector<Geometry>());
}

ItemView ItemPass::viewOf(const Stage& stage, const Seen& seen) const {
    const ItemKind kind = seen.item->kind;
    return {stage, *seen.item, seen.state, colourOf(kind), models_[static_cast<std::size_t>(kind)]};
}

void ItemPass::paintSurfaces(const Stage& stage, const CellLocator& locator) {
    const Level& level = stage.level;
    std::map<CellId, ItemKind> covered;
    std::map<ItemKind, FloorShapes> paint;
    for (const Item& item : level.items) {
        Chain outline = item.shape;
        for (Knot& knot : outline)
            knot.at += item.position;
        if (!outline.empty())
            addPaint(paint[item.kind].draped, {outline}, locator, {colourOf(item.kind), 1});
        else if (traitsOf(item).coversCell)
            covered[item.onBridge ? locator.topCellAt(item.position) : locator.cellAt(item.position)] =
                item.kind;
    }
    covered.erase(outside);
    for (const auto& [cell, kind] : covered)
        paint[kind].addCell(level.graph(), cell, {colourOf(kind), 1});
    for (const auto& [kind, shapes] : paint)
        surfaces_.emplace(kind, shapes.laid(stage));
}

void ItemPass::rebuild(const Stage& stage, BoardCache& board) {
    const Level& level = stage.level;
    cellSize_ = board.chunks().cellSize();
    goals_ = goalMiddles(level);
    const bool sameGraph = level_ && level_->maze.sharedGraph() == level.maze.sharedGraph();
    const bool sameItems = sameGraph && level_->items == level.items;
    if (!sameItems || level_->goals != level.goals || level_->parameters.theme != level.parameters.theme)
        goalCells_ = goalPatches(level, inlayOf(stage.theme)).laid(stage);
    if (!sameItems) {
        surfaces_.clear();
        if (anyItem(level.items, &ItemTraits::coversCell))
            paintSurfaces(stage, board.locator());
        Triangles patrols;
        for (const Item& item : level.items)
            if (!item.patrol.empty()) { // A slot between two brass rails.
                addRibbon(patrols, {patrolLine(item), 0.15, {176, 134, 62}});
                addRibbon(patrols, {patrolLine(item), 0.08, {34, 22, 16}});
            }
        patrols_ =
            laidOn(stage.sheet.bending, overRelief(stage.relief, std::move(patrols), MeshLayout::strokes),
                   MeshLayout::strokes);
    }
    if (level.marks.empty() && std::ranges::none_of(level.items, &Item::number))
        print_.reset();
    else if (!sameItems || level_->marks != level.marks || level_->parameters != level.parameters ||
             level_->maze != level.maze)
        print_.emplace(level, board.locator(), stage.theme.floor.colour, stage.relief);
    level_ = stage.frame.level;
}

void ItemPass::update(Stage& stage, BoardCache& board) {
    if (stage.frame.level != level_)
        rebuild(stage, board);
    const std::vector<Item>& items = level_->items;
    const bool inPlay = stage.frame.items.size() == items.size();
    std::vector<Seen>& seen = seen_[stage.sheet.number];
    seen.clear();
    for (std::size_t at = 0; at < items.size(); ++at) {
        const Item& item = items[at];
        const ItemState state = inPlay ? stage.frame.items[at] : restingState(item);
        if (stage.sheet.isBuried || traitsOf(item).bendsFloor || !stage.holds(item.position))
            continue;
        const double size = extentOf(item);
        const double reach = size * 5 + (traitsOf(item).isMechanism ? trackLength(item) + 4 : 0);
        if (state.present && size * stage.pixelsPerUnit(state.position) >= markPixels &&
            stage.sees(Box{state.position, state.position}.grown(reach), size * 3))
            seen.push_back({&item, state, cellOnWeave(stage, state.position, item.onBridge)});
    }
    castLights(stage);
}

void ItemPass::castLights(Stage& stage) const {
    std::vector<PointLight> lights;
    for (const Vec2 goal : goals_)
        if (stage.holds(goal) && stage.sees(Box{goal, goal}.grown(2), 1))
            lights.push_back({{goal, 0.45}, 1.7, Vec3(0.3, 0.24, 0.13)});
    for (const Seen& seen : seenOn(stage))
        if (const ItemLook& look = lookOf(seen.item->kind); look.light)
            lights.push_back(look.light(viewOf(stage, seen)));
    const Vec3 focus =
        stage.frame.marbles.empty() ? stage.frame.camera.target : stage.frame.marbles[0].pose.position;
    std::ranges::sort(lights, {}, [&](const PointLight& light) { return distance(light.position, focus); });
    // A light fades out before a nearer one takes its place.
    const double cutoff =
        lights.size() > mostLights ? distance(lights[mostLights].position, focus) : infinity;
    lights.resize(std::min(lights.size(), mostLights));
    std::vector<glm::vec4> places;
    std::vector<glm::vec4> colours;
    for (const PointLight& light : lights) {
        places.emplace_back(light.position, 1 / (light.range * light.range));
        colours.emplace_back(light.colour * std::min(1.0, cutoff - distance(light.position, focus)), 0);
    }
    places.resize(mostLights, glm::vec4(0));
    colours.resize(mostLights, glm::vec4(0));
    stage.uniforms["lightPlaces"] = places;
    stage.uniforms["lightColours"] = colours;
    // It goes by the level, and not by what is in view, so that no shader is compiled in the middle of a run.
    stage.hasOneLight = goals_.size() <= 1 && std::ranges::none_of(level_->items, [](const Item& item) {
                            return static_cast<bool>(lookOf(item.kind).light);
                        });
}

void ItemPass::drawSurfaces(const Stage& stage) const {
    for (const auto& [kind, cells] : surfaces_)
        drawMarks(stage, {MarkLayer::cells, lookOf(kind).cellShader}, cells);
    if (print_)
        print_->draw(stage);
    if (!level_->items.empty()) {
        setLayering(Layering::paint);
        stage.brush("ribbon.vert ribbon.frag", "").draw(patrols_);
    }
    drawMarks(stage, chequerMark, goalCells_);
}

void ItemPass::addMarks(const Stage& stage, MarkBatch& marks) const {
    const double radius = std::min(0.44, cellSize_ * 0.44);
    marks.standOn(stage, level_->start);
    marks.addDisc(startMark, startPoint(*level_), radius, {inlayOf(stage.theme), 1});
    for (const Vec2 goal : goals_) {
        marks.standOn(stage, cellOfGoal(stage, goal));
        marks.addDisc(targetMark, goal, radius * 0.82, {goalGreen, 1});
        addGoalGrating(stage, marks, goal, radius * 1.1);
    }
    for (const Seen& seen : seenOn(stage))
        if (const ItemLook& look = lookOf(seen.item->kind); look.addMarks) {
            marks.standOn(stage, seen.cell);
            look.addMarks(viewOf(stage, seen), marks);
        }
}

void ItemPass::addHiddenRims(const Stage& stage, MarkBatch& marks) const {
    std::vector<Seen> platforms;
    for (const Seen& seen : seenOn(stage))
        if (isPlatform(*seen.item))
            platforms.push_back(seen);
    const auto isDecked = [&](const Seen& hole) { // Its rim would show through the platform.
        return std::ranges::any_of(platforms, [&](const Seen& deck) {
            return distance(deck.state.position, hole.state.position) <
                   extentOf(*deck.item) + 1.15 * hole.item->radius;
        });
    };
    // At a glancing view of a face or a floor, they would show through much more than a wall.
    if (stage.sheet.bounds && stage.eyeInBoard.z < 0.4 * stage.frame.camera.distance)
        return;
    for (const Seen& seen : seenOn(stage)) {
        if (stage.rolledUp({seen.state.position, 0}).z < -0.5 * stage.shape.bulk.top)
            continue; // It is on the side of a drum, or underneath.
        const bool isInTunnel = isUnderBridge(stage.level.graph(), seen.cell);
        marks.standOn(stage, seen.cell);
        if (traitsOf(*seen.item).swallows && !isDecked(seen) &&
            (isInTunnel || !stage.frame.camera.orthographic))
            marks.addDisc(hiddenRimMark, seen.state.position, seen.item->radius * 1.15, {});
        else if (isInTunnel && !traitsOf(*seen.item).coversCell)
            marks.addDisc(dotMark, seen.state.position, 0.1, {colourOf(seen.item->kind), 1});
    }
}

void ItemPass::addLocators(const Stage& stage, MarkBatch& marks, bool always) const {
    for (const Vec2 goal : goals_)
        if (const double pixels = stage.pixelsPerUnit(goal);
            stage.holds(goal) && (always || pixels * cellSize_ < itemLocatorPixels))
            marks.addDisc(locatorMark, goal, itemLocatorPixels * 0.7 / pixels, {0.13, 0.88, 0.42, 1});
}

void ItemPass::drawBodies(const Stage& stage) const {
    setLayering(Layering::opaque);
    for (const Vec2 goal : goals_)
        if (stage.holds(goal) && stage.sees(Box{goal, goal}.grown(1), 2))
            drawStandingOn(stage, cellOfGoal(stage, goal), goal,
                           [&](const Stage& ground) { drawFlag(ground, flag_, goal, 1.25, goalGreen); });
    for (const Seen& seen : seenOn(stage))
        if (const ItemLook& look = lookOf(seen.item->kind);
            look.drawBody && extentOf(*seen.item) * stage.pixelsPerUnit(seen.state.position) >= bodyPixels)
            drawStandingOn(stage, seen.cell, seen.state.position,
                           [&](const Stage& ground) { look.drawBody(viewOf(ground, seen)); });
}

} // namespace roulis
