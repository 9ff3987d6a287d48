#include "render/minimap.h"

#include "core/level/items/item_table.h"
#include "render/passes/board_pass.h"
#include "render/passes/link_pass.h"
#include "render/passes/marble_pass.h"
#include "render/staged_sheets.h"

namespace roulis {
namespace {

constexpr double heightShare = 0.25;
constexpr double marginShare = 0.02;
constexpr double borderPixels = 8;
constexpr double leastDotPixels = 2.4;
/// Where a cell has fewer pixels than this, dots would bury the plan.
constexpr double leastCellPixels = 2;

/// What the player steers round or makes for, where it is now.
void addItemDots(const Stage& stage, MarkBatch& marks) {
    const std::vector<Item>& items = stage.level.items;
    const double pixels = stage.pixelsPerUnitAtTarget();
    for (std::size_t at = 0; at < items.size() && pixels >= leastCellPixels; ++at) {
        const ItemState state =
            at < stage.frame.items.size() ? stage.frame.items[at] : ItemState{items[at].position};
        const ItemTraits& traits = traitsOf(items[at]);
        if (state.present && (traits.blocks() || traits.isCounted || traits.marksReturn))
            marks.addDisc(traits.swallows ? holeDotMark : dotMark, state.position,
                          std::max(items[at].radius * 1.2, leastDotPixels / pixels),
                          {colourOf(items[at].kind), 1});
    }
}

void drawPlan(const Stage& stage, const BoardSight& sight, const ItemPass& items) {
    const SheetClip clip(stage);
    drawBoard(stage, sight);
    MarkBatch marks;
    addItemDots(stage, marks);
    addLinkDots(stage, marks, std::max(0.4, 1.5 * leastDotPixels / stage.pixelsPerUnitAtTarget()));
    items.addLocators(stage, marks, true);
    addMarbleLocators(stage, marks, true);
    marks.draw(stage);
}

} // namespace

void Minimap::draw(const Stage& main, BoardCache& board, const ItemPass& items, BuildBudget& budget,
                   const Viewport& display) {
    const CellGraph& graph = main.level.graph();
    Frame frame{.level = main.frame.level,
                .marbles = main.frame.marbles,
                .items = main.frame.items,
                .sheets = {.unfolded = true}};
    Box bounds = graph.bounds();
    Sheet sheet;
    double yawDegrees = 0;
    if (graph.form() == BoardForm::floors) {
        sheet = sheetOfFloor(graph, static_cast<int>(std::lround(floorInView(main.frame))));
        bounds = sheetBounds(graph, sheet.number);
    } else if (graph.form() == BoardForm::cube && !frame.marbles.empty()) {
        // The net turns, so that the marble's dot always goes the way that the marble does.
        yawDegrees = 90.0 * frame.marbles.front().quarterTurns;
        bounds = Box{bounds.centre(), bounds.centre()}.grown(bounds.size().x / 2);
    }
    const double side = display.size.y * heightShare;
    const double pixelsPerUnit = side / std::max(bounds.size().x / 1.5, bounds.size().y);
    const Viewport inset{display.framebuffer, glm::ivec2(bounds.size() * pixelsPerUnit + 2 * borderPixels),
                         glm::ivec2(static_cast<int>(display.size.y * marginShare))};

    frame.camera =
        fitted({.yawDegrees = yawDegrees, .pitchDegrees = 90, .orthographic = true},
               bounds.grown(borderPixels / pixelsPerUnit), static_cast<double>(inset.size.x) / inset.size.y);
    Stage stage(main.device, frame, main.theme, Tier::medium, inset.size, sheet);
    const BoardSight sight = planSightOf(stage, board, budget);
    target_.begin(stage, inset);
    drawPlan(stage, sight, items);
    target_.finish(stage, inset);
}

} // namespace roulis
