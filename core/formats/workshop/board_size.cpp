#include "core/formats/workshop/board_size.h"

#include "core/base/text.h"
#include "core/formats/border_gaps.h"
#include "core/formats/markup.h"
#include "core/formats/maze_drawing.h"
#include "core/formats/workshop/board_gaps.h"
#include "core/level/items/item_table.h"
#include "core/level/reach/way.h"
#include "core/shape/board_relief.h"
#include "core/shape/lid_solid.h"
#include "core/shape/nameplate.h"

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
constexpr double usualRimFrameMm = 4;
constexpr double smallestLettersMm = 3;

bool hasRim(Fastening fastening) {
    return fastening == Fastening::snap || fastening == Fastening::sheet;
}

BoardSize sizeAtScale(const Level& level, const ExportOptions& options, Fastening fastening, double scale) {
    const Parameters& parameters = level.parameters;
    const bool isCut = fastening == Fastening::layers;
    const double screwMm = fastening == Fastening::screws || isCut ? options.screwMm : 0;
    const double rimFrameMm =
        hasRim(fastening) ? std::max(usualRimFrameMm, leastFrameForRim(options.lidStyle, options.fitMm)) : 0;
    BoardSize size{.mmPerUnit = scale,
                   .ballMm = options.ballMm.value_or(2 * parameters.ballRadius * scale),
                   .clearanceMm = options.clearanceMm.value_or(defaultClearanceMm),
                   .wallMm = options.wallMm.value_or(
                       std::max(parameters.wallThickness * scale, isCut ? soundCutWallMm(options) : 0)),
                   .wallHeightMm = parameters.wallHeight * scale,
                   .frameMm = options.frameMm.value_or(
                       std::max({defaultFrameUnits * scale, usualScrewFrame * screwMm, rimFrameMm})),
                   .floorMm = options.floorMm,
                   .screwMm = screwMm};
    size.grooveMm = std::max(options.nozzleMm, size.ballMm / 30);
    if (fastening != Fastening::none) // The lid lies on the walls.
        size.wallHeightMm = std::max(size.wallHeightMm, size.passageMm());
    return size;
}

Vec2 outerSizeMm(const Level& level, const BoardSize& size) {
    return level.graph().bounds().size() * size.mmPerUnit + 2 * size.rimMm();
}

/// The largest scale, in hundredths of a millimetre, at which the board fits.
int largestScale(const Level& level, const ExportOptions& options, Fastening fastening, Vec2 roomMm) {
    int fits = 0;
    for (int step = 1 << 20; step > 0; step /= 2)
        if (fitsEitherWay(outerSizeMm(level, sizeAtScale(level, options, fastening, (fits + step) / 100.0)),
                          roomMm))
            fits += step;
    return fits;
}

/// At which the narrowest door leaves the marble just its clearance. None if no scale opens that door.
std::optional<double> snugScale(const Level& level, double passageMm, std::optional<double> wallMm) {
    const double reach = std::max(0.5, 1.5 * level.parameters.contactDistance());
    const double narrowest = std::ranges::min(measureGaps(level, reach), {}, &BoardGap::width).width;
    const double usable = narrowest - (wallMm ? 0 : level.parameters.wallThickness);
    return usable < 0.01 ? std::nullopt : std::optional((passageMm + wallMm.value_or(0)) / usable);
}

BoardSize chooseSize(const Level& level, ExportOptions options, Fastening fastening) {
    double scale = millimetresPerUnit(level, options);
    if (options.cellMm)
        return sizeAtScale(level, options, fastening, scale);
    if (options.ballMm && options.clearanceMm)
        scale = snugScale(level, *options.ballMm + *options.clearanceMm, options.wallMm).value_or(scale);
    if (options.acrossMm) {
        const double across =
            std::max(1, largestScale(level, options, fastening, Vec2(*options.acrossMm))) / 100.0;
        if (!options.ballMm)
            return sizeAtScale(level, options, fastening, across);
        scale = std::max(scale, across);
    }
    // Walls that were thickened for a laser take room from the doors, which the same marble must still pass.
    const BoardSize size = sizeAtScale(level, options, fastening, scale);
    if (options.wallMm || size.wallMm <= level.parameters.wallThickness * scale)
        return size;
    options.ballMm = size.ballMm;
    const double needed = snugScale(level, size.passageMm(), size.wallMm).value_or(scale);
    const double widest =
        scale * (size.passageMm() + size.wallMm) / size.ballMm; // Beyond it, the level is at fault.
    return sizeAtScale(level, options, fastening, needed > widest ? scale : std::max(scale, needed));
}

/// "ice (20), patrolling bumper (3)"
Phrase describeItemsLeftOut(const Level& level) {
    Phrase list;
    for (const ItemType& type : itemTypes()) {
        const auto count = std::ranges::count_if(
            level.items, [&](const Item& item) { return item.kind == type.kind && !canBeMade(item); });
        if (count == 0 || type.traits.bendsFloor) // exportLevel() speaks of relief.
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

MazeExtent extentOf(const Level& level) {
    const CellGraph& graph = level.graph();
    MazeExtent extent{
        .cells = graph.cellCount(), .size = graph.bounds().size(), .ballRadius = level.parameters.ballRadius};
    if (graph.grid())
        extent.grid.emplace(graph.grid()->width, graph.grid()->height);
    return extent;
}

Phrase describeCells(const MazeExtent& extent) {
    return extent.isExact ? Phrase(std::to_string(extent.cells), Phrase::Kind::number)
                          : say("board.more-than"_id, "more than {}", extent.cells);
}

Result<void> admitsBoard(const MazeExtent& extent, const ExportOptions& /*options*/) {
    if (extent.cells > maxBoardCells)
        return fail("board.too-many-cells"_id,
                    "a board to be made has at most {} cells, and this level has {}", maxBoardCells,
                    describeCells(extent));
    return {};
}

std::optional<BoardSize> foreseenMarble(const MazeExtent& extent, const ExportOptions& options) {
    if (!options.ballMm && (!extent.ballRadius || (options.acrossMm && !options.cellMm)))
        return std::nullopt;
    return BoardSize{.ballMm = options.ballMm.value_or(2 * extent.ballRadius.value_or(0) *
                                                       options.cellMm.value_or(defaultCellMm)),
                     .clearanceMm = options.clearanceMm.value_or(defaultClearanceMm)};
}

double soundCutWallMm(const ExportOptions& options) {
    return std::max(1.0, options.materialMm / 2);
}

Result<BoardSize> measureBoard(const Level& level, const ExportOptions& options, Fastening fastening) {
    if (const Result<void> admitted = admitsBoard(extentOf(level), options); !admitted)
        return admitted.failure();
    const BoardSize size = chooseSize(level, options, fastening);
    if (const double leastMm = leastFrameForRim(options.lidStyle, options.fitMm);
        hasRim(fastening) && size.frameMm < leastMm - 1e-9)
        return fail("board.narrow-rim"_id,
                    "a frame of {:.4g} mm is too narrow for this lid: it needs at least {:.4g} mm",
                    size.frameMm, leastMm);
    if (size.wallMm + options.kerfMm > thickestWallUnits * size.mmPerUnit)
        return fail("board.thick-walls"_id, "walls of {:.4g} mm would bury cells of {:.4g} mm",
                    size.wallMm + options.kerfMm, size.mmPerUnit);
    if (size.frameMm < leastScrewFrame * size.screwMm)
        return fail("board.narrow-frame"_id,
                    "a frame of {:.4g} mm is too narrow for screws of {:.4g} mm: it needs at least {:.4g} mm",
                    size.frameMm, size.screwMm, leastScrewFrame * size.screwMm);
    // A drum makes its own room, since its sleeve needs none.
    const bool isBuiltBent = !level.graph().isFlat() && level.graph().form() != BoardForm::cylinder &&
                             fastening != Fastening::layers;
    return isBuiltBent ? withRoomForRelief(level, size) : size;
}

Result<Fittings> commonFittings(const Level& level, const ExportOptions& options) {
    constexpr std::size_t longestTitleBytes = 400;
    Fittings fittings{.openEnds = options.openEnds, .titleStyle = options.titleStyle};
    if (options.titleStyle == TitleStyle::none)
        return fittings;
    if (options.outlineWords == nullptr)
        return fail("board.no-fonts"_id, "this program has no fonts to make the title with");
    if (level.parameters.title.size() > longestTitleBytes)
        return fail("board.long-title"_id, "a title on a board has at most {} bytes", longestTitleBytes);
    fittings.title = options.outlineWords(trim(plainLine(level.parameters.title)));
    return fittings;
}

Phrases fittingWarnings(const BoardPlan& plan, const ExportOptions& options) {
    Phrases warnings =
        endWarnings(options.openEnds && !plan.channels().entrance, options.openEnds && !plan.channels().exit);
    const double lettersMm = nameplateOf(plan).letterHeightMm;
    if (options.titleStyle != TitleStyle::none && lettersMm == 0)
        warnings.push_back(say("board.no-title"_id, "the level has no title to put on the frame"));
    else if (lettersMm > 0 && lettersMm < smallestLettersMm)
        warnings.push_back(say("board.small-title"_id,
                               "the title is only {:.2g} mm high, and may not be legible: shorten it",
                               lettersMm));
    const Vec2 outerMm = outerSizeMm(plan.level(), plan.size());
    if (options.acrossMm && !options.cellMm && !fitsEitherWay(outerMm, Vec2(*options.acrossMm))) {
        const Phrase large = say("board.too-wide"_id,
                                 "the board is {:.4g} mm across and not {:.4g} mm, so that the marble passes",
                                 std::max(outerMm.x, outerMm.y), *options.acrossMm);
        const Phrase smaller = describeSmallerMaze(plan.level(), plan.size(), Vec2(*options.acrossMm));
        warnings.push_back(smaller.isEmpty() ? large : say("list.semicolon"_id, "{}; {}", large, smaller));
    }
    return warnings;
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

    if (findBareWay(level).cells.empty())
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

Phrases nozzleWarnings(const BoardSize& size, const ExportOptions& options) {
    Phrases warnings;
    if (size.wallMm < 2 * options.nozzleMm - 1e-9)
        warnings.push_back(
            say("print.thin-walls"_id,
                "walls of {:.3g} mm are too thin for a nozzle of {} mm, which needs {} mm for its two lines",
                size.wallMm, options.nozzleMm, 2 * options.nozzleMm));
    return warnings;
}

bool fitsEitherWay(Vec2 partMm, Vec2 roomMm) {
    return std::min(partMm.x, partMm.y) <= std::min(roomMm.x, roomMm.y) + 1e-6 &&
           std::max(partMm.x, partMm.y) <= std::max(roomMm.x, roomMm.y) + 1e-6;
}

Phrase describeLargestFit(const Level& level, ExportOptions options, Fastening fastening, Vec2 roomMm) {
    const BoardSize asked = chooseSize(level, options, fastening);
    options.ballMm.reset();
    const int fits = largestScale(level, options, fastening, roomMm - 0.01);
    if (fits == 0)
        return say("board.frame-too-large"_id, "the frame alone is too large for it");
    const Phrase largest = say(
        "board.largest-fit"_id, "the largest that fits has cells of {} mm, for a marble of {} mm",
        fits / 100.0, std::floor(sizeAtScale(level, options, fastening, fits / 100.0).ballMm * 100) / 100);
    const Phrase smaller = describeSmallerMaze(level, asked, roomMm);
    return smaller.isEmpty() ? largest : say("list.semicolon"_id, "{}; {}", largest, smaller);
}

} // namespace roulis
