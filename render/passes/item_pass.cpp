#include "render/passes/item_pass.h"

#include "core/level/items/item_table.h"
#include "core/math/portable.h"
#include "render/passes/models.h"
#include "render/passes/overlay_pass.h"
#include "render/passes/prop_pass.h"

namespace roulis {
namespace {

constexpr std::size_t mostLights = 6; ///< As in point_lights.glsl.
constexpr std::size_t mostGoalFlags = 64;
constexpr double markPixels = 0.7; ///< The least radius that is worth drawing.
constexpr double bodyPixels = 2.5;
constexpr double itemLocatorPixels = 11;

const Vec3 goalGreen = linearColour(0x22e06a);

Triangles ring() {
    std::vector<Vec2> profile;
    for (int step = 0; step <= 8; ++step)
        profile.push_back(Vec2(0.78, 0) + portable::direction(pi * (step / 4.0 - 1)) * 0.27);
    return lathe(profile, 16);
}

Triangles pennant() {
    Triangles triangles{2};
    constexpr int columns = 7;
    for (const double side : {-1, 1})
        for (int column = 0; column < columns; ++column) {
            const double along = column / (columns - 1.0);
            const double ripple = along * 7;
            triangles.vertex(
                {{along * 0.5, 0.04 * std::sin(ripple) * along, 0.82 + side * 0.17 * (1 - along), 1},
                 {0.5 * std::cos(ripple), -1, 0.5, 0}});
        }
    triangles.closeSheet(columns, 2);
    return triangles;
}

/// Two arrowheads, one above the other.
Triangles chevrons() {
    return lathe({{0, -0.9}, {1, -1.15}, {1, -1.15}, {0, 0.1}, {0, 0.1}, {1, -0.1}, {1, -0.1}, {0, 1.25}},
                 12);
}

/// Convex faces, as seen from outside.
Triangles facesOf(std::initializer_list<std::vector<Vec3>> faces) {
    Triangles triangles{2};
    for (const std::vector<Vec3>& face : faces) {
        const Vec3 normal = normalize(cross(face[1] - face[0], face[2] - face[0]));
        for (const Vec3& corner : face)
            triangles.vertex({{corner, 1}, {normal, 0}});
        triangles.closeFan(face.size());
    }
    return triangles;
}

/// A point on a ramp that rises towards +x.
Vec3 onRamp(double x, double y, double above = 0) {
    return {x, y, 0.02 + (x + 1.2) * 0.2 + above};
}

Triangles wedge() {
    return facesOf({{onRamp(-1.2, -1), onRamp(1.2, -1), onRamp(1.2, 1), onRamp(-1.2, 1)},
                    {{1.2, -1, 0}, {1.2, 1, 0}, onRamp(1.2, 1), onRamp(1.2, -1)},
                    {onRamp(-1.2, -1), {1.2, -1, 0}, onRamp(1.2, -1)},
                    {onRamp(-1.2, 1), onRamp(1.2, 1), {1.2, 1, 0}}});
}

Triangles rampArrow() {
    const auto at = [](double x, double y) { return onRamp(x, y, 0.03); };
    return facesOf(
        {{at(0, -0.8), at(1.05, 0), at(0, 0.8)}, {at(-0.95, -0.3), at(0, -0.3), at(0, 0.3), at(-0.95, 0.3)}});
}

/// For each patch of goal cells that touch, the middle of the patch, or else the anchor nearest to it.
std::vector<Vec2> goalMiddles(const Level& level) {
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

Vec3 hoverPoint(const Stage& stage, const Item& item) {
    const double bob = std::sin(stage.frame.seconds * 2.4 + item.position.x * 3 + item.position.y);
    return {item.position, item.radius * (1.75 + 0.2 * bob)};
}

Material glowing(Vec3 colour, double glow) {
    return {.properties = {.pointLit = false, .emissive = true, .shadowed = false},
            .colour = colour,
            .roughness = 0.25,
            .emission = colour * glow};
}

Material painted(Vec3 colour) {
    Material material = glowing(colour, 0.2);
    material.roughness = 0.7;
    return material;
}

constexpr Material chrome{.properties = {.pointLit = false, .emissive = true, .shadowed = false},
                          .colour = {0.85, 0.82, 0.76},
                          .roughness = 0.3,
                          .metallic = 1};

} // namespace

Vec3 colourOf(ItemKind kind) {
    // In the order of ItemKind.
    constexpr std::array<std::uint32_t, 11> colours{0xffb000, 0x8a3dff, 0x00c8ff, 0xff2d8a,
                                                    0x000000, 0x2f7bff, 0xe8281e, 0xa8dcff,
                                                    0xd9a65a, 0x6fc400, 0xff8a1e};
    return linearColour(colours[static_cast<std::size_t>(kind)]);
}

ItemPass::ItemPass()
    : bonuses_{Geometry(lathe({{0, -1.1},
                               {0.8, -1.1},
                               {0.8, -1.1},
                               {0.8, -0.85},
                               {0.5, -0.4},
                               {0.12, 0},
                               {0.5, 0.4},
                               {0.8, 0.85},
                               {0.8, 1.1},
                               {0.8, 1.1},
                               {0, 1.1}},
                              12)),
               Geometry(lathe({{0, -0.7}, {1, -0.7}, {1, 0.7}, {0, 0.7}}, 4)),
               Geometry(lathe({{0, -1.35}, {0.8, 0}, {0, 1.35}}, 4)), Geometry(ring()), Geometry(chevrons())},
      post_(lathe({{1, 0}, {1, 1}, {1, 1}, {0, 1}}, 16)),
      cap_(lathe({{0.9, 0}, {1.06, 0.12}, {1, 0.32}, {0.7, 0.5}, {0.3, 0.57}, {0, 0.58}}, 16)),
      pennant_(pennant()), wedge_(wedge()), arrow_(rampArrow()) {}

void ItemPass::rebuild(const std::shared_ptr<const Level>& level, BoardCache& board) {
    const CellGraph& graph = level->graph();
    cellSize_ = board.chunks().cellSize();
    goals_ = goalMiddles(*level);
    const bool sameGraph = level_ && level_->maze.sharedGraph() == level->maze.sharedGraph();
    if (!sameGraph || level_->goals != level->goals) {
        Triangles cells;
        for (const CellId goal : level->goals)
            addPolygon(cells, graph.polygon(goal), {goalGreen, 1});
        goalCells_ = Geometry(cells);
    }
    if (!sameGraph || level_->items != level->items) {
        std::map<CellId, ItemKind> surfaces;
        Triangles patrols;
        for (const Item& item : level->items)
            if (isSurface(item.kind))
                surfaces[board.locator().cellAt(item.position)] = item.kind;
            else if (!item.patrol.empty())
                addRibbon(patrols, {patrolLine(item), 0.07, {226, 52, 40, 200}});
        surfaces.erase(outside);
        Triangles ice;
        Triangles sand;
        for (const auto& [cell, kind] : surfaces)
            addPolygon(kind == ItemKind::ice ? ice : sand, graph.polygon(cell), {colourOf(kind), 1});
        ice_ = Geometry(ice);
        sand_ = Geometry(sand);
        patrols_ = Geometry(patrols);
    }
    level_ = level;
}

void ItemPass::update(Stage& stage, BoardCache& board) {
    if (stage.frame.level != level_)
        rebuild(stage.frame.level, board);
    const std::vector<Item>& items = level_->items;
    const bool inPlay = stage.frame.items.size() == items.size();
    seen_.clear();
    for (std::size_t at = 0; at < items.size(); ++at) {
        const Item& item = items[at];
        const ItemState state = inPlay ? stage.frame.items[at] : ItemState{item.position};
        if (state.present && item.radius * stage.pixelsPerUnit(state.position) >= markPixels &&
            stage.sees(Box{state.position, state.position}.grown(item.radius * 5), item.radius * 3))
            seen_.push_back({&item, state});
    }
    castLights(stage);
}

void ItemPass::castLights(Stage& stage) const {
    struct Light {
        Vec3 position;
        double range;
        Vec3 colour;
    };
    std::vector<Light> lights;
    for (const Vec2 goal : goals_)
        if (stage.sees(Box{goal, goal}.grown(2), 1))
            lights.push_back({{goal, 0.45}, 1.7, goalGreen * 0.75});
    for (const Seen& seen : seen_)
        if (isBonus(seen.item->kind))
            lights.push_back(
                {hoverPoint(stage, *seen.item), 0.6 + seen.item->radius * 3, colourOf(seen.item->kind)});
    const Vec3 focus =
        stage.frame.marbles.empty() ? stage.frame.camera.target : stage.frame.marbles[0].pose.position;
    std::ranges::sort(lights, {}, [&](const Light& light) { return distance(light.position, focus); });
    // A light fades out before a nearer one takes its place.
    const double cutoff =
        lights.size() > mostLights ? distance(lights[mostLights].position, focus) : infinity;
    lights.resize(std::min(lights.size(), mostLights));
    std::vector<glm::vec4> places;
    std::vector<glm::vec4> colours;
    for (const Light& light : lights) {
        places.emplace_back(light.position, 1 / (light.range * light.range));
        colours.emplace_back(light.colour * std::min(1.0, cutoff - distance(light.position, focus)), 0);
    }
    stage.uniforms["lightPlaces"] = places;
    stage.uniforms["lightColours"] = colours;
    stage.uniforms["lightCount"] = static_cast<double>(lights.size());
}

void ItemPass::drawSurfaces(const Stage& stage) const {
    if (!level_->items.empty()) {
        drawMarks(stage, Mark::ice, ice_);
        drawMarks(stage, Mark::sand, sand_);
        if (stage.frame.items.empty())
            stage.brush("ribbon.vert ribbon.frag", "").draw(patrols_);
    }
    drawMarks(stage, Mark::chequer, goalCells_);
}

void ItemPass::addMarks(const Stage& stage, MarkBatch& marks) const {
    const double radius = std::min(0.44, cellSize_ * 0.44);
    marks.addDisc(Mark::start, level_->graph().anchor(level_->start), radius, {linearColour(0x2f7bff), 1});
    for (const Vec2 goal : goals_)
        marks.addDisc(Mark::target, goal, radius * 0.82, {goalGreen, 1});
    for (const auto& [item, state] : seen_) {
        const Vec3 colour = colourOf(item->kind);
        if (isBonus(item->kind)) {
            marks.addDisc(Mark::glow, state.position, item->radius * 2.4, {colour, 0.55});
            marks.addShadow(stage, hoverPoint(stage, *item), item->radius * 0.7, 0.5);
        } else if (item->kind == ItemKind::bumper) {
            marks.addShadow(stage, {state.position, item->radius}, item->radius * 1.1, 1);
        } else if (item->kind == ItemKind::hole) {
            marks.addDisc(Mark::hole, state.position, item->radius * 1.15, {item->radius, 0, 0, 1});
        } else if (item->kind == ItemKind::ramp) {
            marks.addDisc(Mark::shadow, state.position, item->radius * 2, {0, 0, 0, 0.5});
        } else {
            marks.addDisc(Mark::checkpoint, state.position, item->radius * 1.1, {colour, state.lit ? 1 : 0});
        }
    }
}

void ItemPass::addLocators(const Stage& stage, MarkBatch& marks, bool always) const {
    for (const Vec2 goal : goals_)
        if (const double pixels = stage.pixelsPerUnit(goal); always || pixels * cellSize_ < itemLocatorPixels)
            marks.addDisc(Mark::locator, goal, itemLocatorPixels * 0.7 / pixels, {0.13, 0.88, 0.42, 1});
}

void ItemPass::drawFlag(const Stage& stage, Vec2 foot, double size, Vec3 colour) const {
    const Rotation waving = turnAbout({0, 0, 1}, -0.3 + 0.18 * std::sin(stage.frame.seconds * 2.6 + foot.x));
    stage.surface("model.vert", "MODEL", chrome)
        .draw(post_, placed({{foot, 0}}, Vec3(0.018, 0.018, 1.02) * size));
    stage.surface("model.vert", "MODEL", glowing(colour * 0.7, 0.5))
        .draw(pennant_, placed({{foot, 0}, waving}, Vec3(size)));
}

void ItemPass::drawBumper(const Stage& stage, const Seen& seen) const {
    const double radius = seen.item->radius;
    const double height = level_->parameters.ballRadius * 1.2;
    stage.surface("model.vert", "MODEL", chrome)
        .draw(post_, placed({{seen.state.position, 0}}, {radius, radius, height}));
    const Material cap =
        seen.state.lit ? glowing({1, 0.5, 0.12}, 5) : glowing(colourOf(ItemKind::bumper) * 0.8, 0.1);
    stage.surface("model.vert", "MODEL", cap)
        .draw(cap_, placed({{seen.state.position, height}}, Vec3(radius)));
}

void ItemPass::drawBodies(const Stage& stage) const {
    setLayering(Layering::opaque);
    for (const Vec2 goal : goals_)
        if (stage.sees(Box{goal, goal}.grown(1), 2))
            drawFlag(stage, goal, 1.25, goalGreen);
    for (const Seen& seen : seen_) {
        const Item& item = *seen.item;
        if (item.radius * stage.pixelsPerUnit(seen.state.position) < bodyPixels)
            continue;
        if (isBonus(item.kind)) {
            // It leans back and rocks, so that its outline shows from above.
            const double rock = std::sin(stage.frame.seconds * 1.7 + item.position.x);
            const Rotation turn = turnAbout({0, 0, 1}, 0.45 * rock) *
                                  turnAbout({1, 0, 0}, item.kind == ItemKind::restitution ? 0.5 : -0.95) *
                                  turnAbout({0, 0, 1}, stage.frame.seconds * 1.3 + 0.3);
            stage.surface("model.vert", "MODEL", glowing(colourOf(item.kind) * 0.7, 0.75))
                .draw(bonuses_[std::min(static_cast<std::size_t>(item.kind), bonuses_.size() - 1)],
                      placed({hoverPoint(stage, item), turn}, Vec3(item.radius)));
        } else if (item.kind == ItemKind::bumper) {
            drawBumper(stage, seen);
        } else if (item.kind == ItemKind::ramp) {
            const Uniforms place =
                placed({{item.position, 0}, turnAbout({0, 0, 1}, glm::radians(item.headingDegrees))},
                       Vec3(item.radius));
            stage.surface("model.vert", "MODEL", painted(colourOf(item.kind) * 0.75)).draw(wedge_, place);
            stage.surface("model.vert", "MODEL", painted(Vec3(0.9))).draw(arrow_, place);
        } else if (item.kind == ItemKind::checkpoint) {
            drawFlag(stage, seen.state.position, 0.7,
                     seen.state.lit ? colourOf(item.kind) * 2.5 : Vec3(0.55));
        }
    }
}

} // namespace roulis
