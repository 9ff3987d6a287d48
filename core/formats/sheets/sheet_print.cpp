#include "core/formats/sheets/sheet_print.h"

#include "core/base/text.h"
#include "core/formats/drawing.h"
#include "core/formats/export_option_table.h"
#include "core/formats/formats.h"
#include "core/formats/workshop/board_size.h"
#include "core/level/model/walls.h"
#include "core/maze/convex.h"
#include "core/shape/board_relief.h"
#include "core/shape/board_solid.h"
#include "core/shape/mark_plan.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numbers>

namespace roulis {
namespace {

constexpr std::uint32_t mostSheetCells = 20'000;
constexpr std::array<std::string_view, 7> flatBoardOptions{
    "lid-style", "across-mm", "tray", "title-style", "open-ends", "multicolour", "solution"};

/// The pin is as wide as the marble. The grooves are shallow, and their walls as thick as it allows.
Result<BoardSize> measureBox(const Level& level, ExportOptions options) {
    if (options.clearanceMm)
        *options.clearanceMm *= leaningClearance;
    Result<BoardSize> size = measureBoard(level, options, Fastening::none);
    if (!size)
        return size;
    if (options.clearanceMm)
        size->clearanceMm /= leaningClearance;
    const double roomMm = (level.graph().sheets().base->grid() ? 1 : 2 * passageRadius) * size->mmPerUnit;
    size->wallMm = options.wallMm.value_or(
        std::max(size->wallMm, 0.999 * roomMm - size->ballMm - leaningClearance * size->clearanceMm));
    size->wallHeightMm = std::clamp(0.2 * size->mmPerUnit, 1.6, 3.0) + size->clearanceMm / 2;
    return size;
}

Result<BoardSize> measureToy(const Level& level, const ExportOptions& options) {
    const BoardForm form = level.graph().form();
    if (form == BoardForm::cylinder)
        return measureBox(level, options);
    const bool hasScrews = form == BoardForm::floors || (form == BoardForm::weave && options.lid);
    Result<BoardSize> size = measureBoard(level, options, hasScrews ? Fastening::screws : Fastening::none);
    if (size && form == BoardForm::cube)
        size->wallHeightMm = std::max(size->wallHeightMm, size->passageMm());
    return size;
}

Phrase describeToy(const Level& level, const BoardSize& size, const Pieces& pieces) {
    const Vec3 wholeMm = assemble(pieces).size();
    const Sheets& sheets = level.graph().sheets();
    if (sheets.form == BoardForm::floors)
        return say("print.trays"_id,
                   "{} numbered trays and a lid stack to {}, for a marble of {:.4g} mm, and take {} screws "
                   "of {} x {:.0f} mm. "
                   "Turn the toy over to take a lift",
                   sheets.floors, describeMm(wholeMm), size.ballMm, screwsThroughTrays(level, size),
                   size.screwMm, std::floor(wholeMm.z - size.floorMm));
    if (sheets.form == BoardForm::cube)
        return say("print.cube"_id,
                   "Six numbered faces and six covers are glued into a cube of {:.4g} mm, round a marble of "
                   "{:.4g} mm",
                   wholeMm.x, size.ballMm);
    if (sheets.form == BoardForm::cylinder)
        return say("print.box"_id,
                   "The drum and its sleeve make a box that is {:.1f} mm across and {:.1f} mm high, and "
                   "{:.1f} mm across inside. "
                   "Its pin of {:.4g} mm has {:.4g} mm of clearance",
                   std::max(wholeMm.x, wholeMm.z), wholeMm.y,
                   sheets.pitch * size.mmPerUnit / std::numbers::pi -
                       2 * (size.floorMm + roomForRelief(level, size.mmPerUnit).belowMm),
                   size.ballMm, size.clearanceMm);
    const Phrase board = say("print.dimensions"_id, "The board is {}, for a marble of {:.4g} mm",
                             describeMm(pieces.front().solid.size()), size.ballMm);
    return size.screwMm > 0
               ? say("print.screwed-lid"_id, "{}, and its lid takes screws of {} mm", board, size.screwMm)
               : board;
}

/// In rows as wide as the bed. Returns the size of them all.
Vec2 layOutPieces(Pieces& pieces, double widthMm) {
    Vec2 corner(0);
    Box used;
    for (Piece& piece : pieces) {
        const auto [least, most] = piece.solid.bounds();
        if (corner.x > 0 && corner.x + most.x - least.x > widthMm)
            corner = {0, used.max.y + lidGapMm};
        // By whole millimetres, which a float adds exactly.
        const Vec3 shift(glm::ceil(corner - Vec2(least)), 0);
        piece.solid.shift(shift);
        piece.place = piece.place * Pose{-shift};
        used.include(least + shift);
        used.include(most + shift);
        corner.x = most.x + shift.x + lidGapMm;
    }
    return used.size();
}

Phrases toyWarnings(const Level& level, const Level& made, BoardSize size, const ExportOptions& options) {
    const bool isBox = level.graph().form() == BoardForm::cylinder;
    size.clearanceMm *= isBox ? leaningClearance : 1;
    Phrases warnings = playWarnings(made, size);
    std::ranges::move(leftOutWarnings(level, made), std::back_inserter(warnings));
    std::ranges::move(nozzleWarnings(size, options), std::back_inserter(warnings));
    if (!isBox)
        return warnings;
    const BoxEnds ends = findBoxEnds(made).value();
    if (const double ajar = std::abs(ends.rest.y - ends.lowest); ajar > 0.75)
        warnings.push_back(say("box.ajar"_id,
                               "the box stands {:.0f} mm open with the pin at the end of the maze: put the "
                               "start and the goal on opposite rims",
                               ajar * size.mmPerUnit));
    return warnings;
}

Result<void> checkPieces(const Pieces& pieces) {
    for (const Piece& piece : pieces)
        if (const Result<void> checked = checkSolid(piece.solid); !checked)
            return checked.failure(
                say("solid.piece"_id, "the piece {} would not be one sound solid", inQuotes(piece.name)));
    return {};
}

} // namespace

Result<void> checkOptionsSuit(BoardForm form, const ExportOptions& options, Medium medium) {
    const ExportOptions usual;
    for (const ExportOption& row : exportOptionTable()) {
        const bool matters =
            row.appliesTo(medium) && (row.matters == nullptr || row.matters(options, medium));
        if (std::ranges::count(flatBoardOptions, row.name) > 0 && matters &&
            std::visit([&](auto member) { return options.*member != usual.*member; }, row.field))
            return fail("print.flat-option"_id,
                        "{} cannot be made with this setting of {} (--{}), which is only for flat boards",
                        describeForm(form), term(row.label), row.name);
    }
    return {};
}

Phrases leftOutWarnings(const Level& level, const Level& made) {
    Phrases warnings;
    if (const std::size_t count = level.items.size() - made.items.size(); count > 0)
        warnings.push_back(say("print.items-left-out"_id,
                               "holes and other items that this shape cannot have are left out: {}", count));
    if (const std::size_t count =
            liveOpenEdges(level).middles().size() - liveOpenEdges(made).middles().size();
        count > 0)
        warnings.push_back(
            level.graph().form() == BoardForm::cylinder
                ? say("box.edges-walled"_id,
                      "open edges keep their walls, since the box's pin would leave its groove there: {}",
                      count)
                : say("print.rails-kept"_id,
                      "open edges between two bridges keep their rails, since the marble would roll from one "
                      "bridge onto the other: {}",
                      count));
    if (hasFloorMarks(made))
        warnings.push_back(say("print.marks-left-out"_id,
                               "the marks on the floor are left out, since only a flat board has them"));
    return warnings;
}

Result<void> admitsSheetSolid(BoardForm form, const MazeExtent& extent) {
    if (extent.cells > mostSheetCells)
        return fail("solid.too-many-cells"_id, "as a solid, {} has at most {} cells, and this level has {}",
                    describeForm(form), mostSheetCells, describeCells(extent));
    return {};
}

Result<Pieces> buildPieces(const Level& level, const SheetOrder& order) {
    const BoardForm form = level.graph().form();
    if (const Result<void> admitted = admitsSheetSolid(form, {roomCount(level), extentOf(level).size});
        !admitted)
        return admitted.failure();
    const auto build = form == BoardForm::weave    ? buildWeave
                       : form == BoardForm::floors ? buildTrays
                       : form == BoardForm::cube   ? buildCube
                                                   : buildDrum;
    Result<Pieces> pieces = build(level, order);
    if (!pieces)
        return pieces;
    if (const Result<void> checked = checkPieces(*pieces); !checked)
        return checked.failure();
    return pieces;
}

FlooredSolid assemble(const Pieces& pieces) {
    FlooredSolid whole;
    for (const Piece& piece : pieces) {
        FlooredSolid placed = piece.solid;
        for (glm::vec3& vertex : placed.vertices)
            vertex = piece.place.apply(vertex);
        const auto first = std::ssize(whole.triangles);
        whole.append(placed);
        const auto begin = whole.triangles.begin();
        const auto floor = static_cast<std::ptrdiff_t>(piece.solid.floorTriangles);
        std::rotate(begin + static_cast<std::ptrdiff_t>(whole.floorTriangles), begin + first,
                    begin + first + floor);
        whole.floorTriangles += piece.solid.floorTriangles;
    }
    return whole;
}

Result<SheetPrint> printSheets(const Level& level, const ExportOptions& options) {
    if (const Result<void> suit = checkOptionsSuit(level.graph().form(), options, Medium::print); !suit)
        return suit.failure();
    const Result<BoardSize> size = measureToy(level, options);
    if (!size)
        return size.failure();
    const Level made = withMadeItems(level, true);
    Result<Pieces> pieces = buildPieces(made, {*size, options.fitMm, true, options.progress});
    if (!pieces)
        return pieces.failure();
    SheetPrint print{std::move(*pieces), {}, toyWarnings(level, made, *size, options)};
    print.dimensions = describeToy(made, *size, print.pieces);
    const Vec2 allMm = layOutPieces(print.pieces, options.bedMm.x);
    const auto large = std::ranges::find_if(
        print.pieces, [&](const Piece& piece) { return !fitsEitherWay(piece.solid.size(), options.bedMm); });
    if (large != print.pieces.end())
        print.warnings.push_back(
            say("print.large-piece"_id,
                "a piece of {} is larger than the bed, {}: use a smaller marble, or fewer cells",
                describeMm(Vec2(large->solid.size())), describeMm(options.bedMm)));
    else if (!fitsEitherWay(allMm, options.bedMm))
        print.warnings.push_back(say(
            "print.pieces-apart"_id,
            "the pieces do not fit the bed together: separate them in the slicer, and print them in turn"));
    return print;
}

} // namespace roulis
