#include "core/formats/workshop/board_size.h"

#include "core/formats/maze_drawing.h"
#include "core/formats/workshop/board_gaps.h"
#include "core/level/items/item_table.h"
#include "core/level/reach/way.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr double defaultClearanceMm = 0.5;
constexpr double defaultFrameUnits = 0.3;
constexpr double thickestWallUnits = 3;
/// Of the screw's diameter.
constexpr double usualScrewFrame = 8.0 / 3;
constexpr double leastScrewFrame = 1.5;

double chooseScale(const Level& level, const ExportOptions& options) {
    if (options.cellMm || !options.ballMm || !options.clearanceMm)
        return millimetresPerUnit(level, options);
    const double reach = std::max(0.5, 1.5 * level.parameters.contactDistance());
    const double narrowest = std::ranges::min(measureGaps(level, reach), {}, &BoardGap::width).width;
    const double usable = narrowest - (options.wallMm ? 0 : level.parameters.wallThickness);
    if (usable < 0.01) // No scale opens that door; playWarnings() says so.
        return millimetresPerUnit(level, options);
    return (*options.ballMm + *options.clearanceMm + options.wallMm.value_or(0)) / usable;
}

BoardSize sizeAtScale(const Level& level, const ExportOptions& options, Fastening fastening, double scale) {
    const Parameters& parameters = level.parameters;
    const double screwMm = fastening == Fastening::screws ? options.screwMm : 0;
    BoardSize size{
        .mmPerUnit = scale,
        .ballMm = options.ballMm.value_or(2 * parameters.ballRadius * scale),
        .clearanceMm = options.clearanceMm.value_or(defaultClearanceMm),
        .wallMm = options.wallMm.value_or(parameters.wallThickness * scale),
        .wallHeightMm = parameters.wallHeight * scale,
        .frameMm = options.frameMm.value_or(std::max(defaultFrameUnits * scale, usualScrewFrame * screwMm)),
        .floorMm = options.floorMm,
        .screwMm = screwMm};
    size.grooveMm = std::max(options.nozzleMm, size.ballMm / 30);
    if (fastening == Fastening::screws) // The lid lies on the walls.
        size.wallHeightMm = std::max(size.wallHeightMm, size.passageMm());
    return size;
}

/// "ice (20), patrolling bumper (3)"
Phrase describeItemsLeftOut(const Level& level) {
    Phrase list;
    for (const ItemType& type : itemTypes()) {
        const auto count = std::ranges::count_if(
            level.items, [&](const Item& item) { return item.kind == type.kind && !canBeMade(item); });
        if (count == 0)
            continue;
        const Phrase entry = type.traits.isSolid
                                 ? say("board.patrol-count"_id, "patrolling {} ({})", term(type.name), count)
                                 : say("board.item-count"_id, "{} ({})", term(type.name), count);
        list = list.isEmpty() ? entry : say("list.comma"_id, "{}, {}", list, entry);
    }
    return list;
}

/// A real marble cannot shrink, but a generated maze can lose cells.
Phrase describeSmallerMaze(const Level& level, const BoardSize& size, Vec2 roomMm) {
    if (!level.recipe || level.recipe->tiling == customTilingName)
        return {};
    const Vec2 mazeMm = level.graph().bounds().size() * size.mmPerUnit;
    const Vec2 upright = (roomMm - 2 * size.rimMm()) / mazeMm;
    const Vec2 turned = (Vec2(roomMm.y, roomMm.x) - 2 * size.rimMm()) / mazeMm;
    const double share = std::max(std::min(upright.x, upright.y), std::min(turned.x, turned.y));
    const double slack = level.graph().grid() ? 0 : 1; // Other tilings only come near the size asked of them.
    const Vec2 cells = glm::floor(Vec2(level.recipe->width, level.recipe->height) * share) - slack;
    if (std::min(cells.x, cells.y) < 2)
        return {};
    return say("board.smaller-maze"_id, "to keep the marble of {:.4g} mm, make the maze about {}x{}",
               size.ballMm, cells.x, cells.y);
}

} // namespace

Result<BoardSize> measureBoard(const Level& level, const ExportOptions& options, Fastening fastening) {
    if (level.graph().cellCount() > maxBoardCells)
        return fail("board.too-many-cells"_id,
                    "a board to be made has at most {} cells, and this level has {}", maxBoardCells,
                    level.graph().cellCount());
    const BoardSize size = sizeAtScale(level, options, fastening, chooseScale(level, options));
    if (size.wallMm + options.kerfMm > thickestWallUnits * size.mmPerUnit)
        return fail("board.thick-walls"_id, "walls of {:.4g} mm would bury cells of {:.4g} mm",
                    size.wallMm + options.kerfMm, size.mmPerUnit);
    if (size.frameMm < leastScrewFrame * size.screwMm)
        return fail("board.narrow-frame"_id,
                    "a frame of {:.4g} mm is too narrow for screws of {:.4g} mm: it needs at least {:.4g} mm",
                    size.frameMm, size.screwMm, leastScrewFrame * size.screwMm);
    return size;
}

Phrases playWarnings(const Level& level, const BoardSize& size) {
    Phrases warnings;
    const double needed = (size.passageMm() + size.wallMm) / size.mmPerUnit;
    // Looking further than a few cells would take long, and tell nothing more.
    const double reach = std::min(needed / 2, std::max(2.0, level.parameters.contactDistance()));
    std::vector<BoardGap> tight = measureGaps(level, reach);
    std::erase_if(tight, [&](const BoardGap& gap) { return gap.width > needed - 1e-6; });
    if (!tight.empty()) {
        const BoardGap worst = std::ranges::min(tight, {}, &BoardGap::width);
        warnings.push_back(say("board.tight-doors"_id,
                               "doors are too tight for a marble of {:.4g} mm with {:.4g} mm of clearance "
                               "(places: {}); the narrowest, at ({:.4g}, {:.4g}), is {:.4g} mm wide",
                               size.ballMm, size.clearanceMm, tight.size(), worst.at.x, worst.at.y,
                               std::max(0.0, worst.width * size.mmPerUnit - size.wallMm)));
    }

    if (solution(level).empty())
        warnings.push_back(
            say("board.no-route"_id,
                "a real marble cannot finish: no route leads through doors from the start to a goal"));
    const auto isNarrowHole = [&](const Item& item) {
        return traitsOf(item).swallows && 2 * item.radius * size.mmPerUnit < size.ballMm - 1e-6;
    };
    if (const auto count = std::ranges::count_if(level.items, isNarrowHole); count > 0)
        warnings.push_back(say("board.holes-widened"_id,
                               "holes smaller than the marble are widened, so that it drops through: {}",
                               count));
    if (const Phrase leftOut = describeItemsLeftOut(level); !leftOut.isEmpty())
        warnings.push_back(
            say("board.items-left-out"_id, "items that cannot be made are left out: {}", leftOut));
    return warnings;
}

bool fitsEitherWay(Vec2 partMm, Vec2 roomMm) {
    return std::min(partMm.x, partMm.y) <= std::min(roomMm.x, roomMm.y) + 1e-6 &&
           std::max(partMm.x, partMm.y) <= std::max(roomMm.x, roomMm.y) + 1e-6;
}

Phrase describeLargestFit(const Level& level, ExportOptions options, Fastening fastening, Vec2 roomMm) {
    const BoardSize asked = sizeAtScale(level, options, fastening, chooseScale(level, options));
    options.ballMm.reset();
    const auto sizeAt = [&](int hundredths) {
        return sizeAtScale(level, options, fastening, hundredths / 100.0);
    };
    int fits = 0;
    for (int step = 1 << 20; step > 0; step /= 2) {
        const BoardSize size = sizeAt(fits + step);
        if (fitsEitherWay(level.graph().bounds().size() * size.mmPerUnit + 2 * size.rimMm() + 0.01, roomMm))
            fits += step;
    }
    if (fits == 0)
        return say("board.frame-too-large"_id, "the frame alone is too large for it");
    const Phrase largest =
        say("board.largest-fit"_id, "the largest that fits has cells of {} mm, for a marble of {} mm",
            fits / 100.0, std::floor(sizeAt(fits).ballMm * 100) / 100);
    const Phrase smaller = describeSmallerMaze(level, asked, roomMm);
    return smaller.isEmpty() ? largest : say("list.semicolon"_id, "{}; {}", largest, smaller);
}

} // namespace roulis
