#include "core/formats/workshop/printed_board.h"

#include "core/formats/drawing.h"
#include "core/formats/sheets/sheet_print.h"
#include "core/formats/svg.h"
#include "core/formats/workshop/board_size.h"
#include "core/formats/workshop/laser_sheets.h"
#include "core/shape/board_solid.h"
#include "core/shape/lid_solid.h"
#include "core/shape/test_piece.h"

#include <zlib.h>

#include <algorithm>
#include <iterator>

namespace roulis {
namespace {

/// Its grille has several times as many triangles as the board, and so have its colours.
constexpr std::uint32_t mostCellsUnderLid = 20'000;

/// The pieces, and all that there is to say of them.
struct PrintJob {
    std::vector<PrintedPiece> pieces;
    Exported exported;

    void add(const std::string& name, Solid solid, int filament = 0) {
        if (solid.triangles.empty())
            return;
        pieces.push_back({name, {}});
        pieces.back().parts.push_back({name, std::move(solid), filament});
    }
};

Fastening fasteningOf(const ExportOptions& options) {
    constexpr std::array byStyle{Fastening::screws, Fastening::snap, Fastening::sheet};
    return options.lid ? byStyle[static_cast<std::size_t>(options.lidStyle)] : Fastening::none;
}

Vec3 sizeOfPiece(const PrintedPiece& piece) {
    return piece.bounds().second - piece.bounds().first;
}

Result<PrintJob> testPieceJob(const BoardSize& size) {
    TestPiece piece = buildTestPiece(size);
    if (const Result<void> checked = checkSolid(piece.gauge); !checked)
        return checked.failure();
    const Vec3 gaugeMm = piece.gauge.size();
    piece.peg.shift({gaugeMm.x + lidGapMm, 0, 0});
    PrintJob job;
    job.add("gauge", std::move(piece.gauge));
    job.add("peg", std::move(piece.peg));
    job.exported.dimensions = say(
        "print.test-piece"_id,
        "The test piece is {}. Its numbers are tenths of a millimetre: the first round hole that a marble of "
        "{:.4g} mm drops through gives the least clearance, and the first square one that takes the peg "
        "gives the fit",
        describeMm(gaugeMm), size.ballMm);
    return job;
}

/// To cut on a laser, or to print on paper at true size and cut round.
Companion clearSheetFile(Rings outline) {
    constexpr double marginMm = 5;
    const Box bounds = boundsOf(outline);
    for (Ring& ring : outline)
        for (Vec2& point : ring)
            point += marginMm - bounds.min;
    std::string svg = svgText({.sizeMm = bounds.size() + 2 * marginMm,
                               .layers = {{"lid", Ink{0xFF0000}, cutLineMm, false, {}, std::move(outline)}}});
    const uLong sum = crc32_z(0, reinterpret_cast<const Bytef*>(svg.data()), svg.size());
    return {fmt::format("clear-sheet-{:08x}.svg", sum), std::move(svg)};
}

void describeLid(const BoardPlan& plan, Fastening fastening, Exported& exported) {
    Phrase& words = exported.dimensions;
    if (fastening == Fastening::screws) {
        words = say("print.lid"_id, "{}, and its lid takes {} screws of {} mm", words, plan.screwCount(),
                    plan.size().screwMm);
    } else if (fastening == Fastening::snap) {
        words = say("print.snap-lid"_id, "{}, and its lid snaps in", words);
    } else if (fastening == Fastening::sheet) {
        const Rings sheet = clearSheet(plan);
        exported.companions.push_back(clearSheetFile(sheet));
        words =
            say("print.clear-sheet"_id, "{}, and its rim takes a clear sheet of {}, whose outline is in {}",
                words, describeMm(Vec3(boundsOf(sheet).size(), plan.fittings().clearSheetMm)),
                exported.companions.back().name);
    }
}

/// Whether the pieces fit side by side, in a row along either of the bed's sides.
bool fitTogether(std::span<const PrintedPiece> pieces, Vec2 bedMm) {
    Vec2 sum(-lidGapMm);
    Vec2 most(0);
    for (const PrintedPiece& piece : pieces) {
        sum += Vec2(sizeOfPiece(piece)) + lidGapMm;
        most = glm::max(most, Vec2(sizeOfPiece(piece)));
    }
    return fitsEitherWay({sum.x, most.y}, bedMm) || fitsEitherWay({most.x, sum.y}, bedMm);
}

void addPrintWarnings(const BoardPlan& plan, const ExportOptions& options, PrintJob& job) {
    const Level& level = plan.level();
    Phrases& warnings = job.exported.warnings;
    warnings = playWarnings(level, plan.size());
    std::ranges::move(fittingWarnings(plan, options), std::back_inserter(warnings));
    if (options.tray && !plan.fittings().tray)
        warnings.push_back(say("print.no-holes"_id, "the tray is left out, since the level has no holes"));
    std::ranges::move(nozzleWarnings(plan.size(), options), std::back_inserter(warnings));
    const Vec2 boardMm = sizeOfPiece(job.pieces.front());
    const Vec2 lastMm = sizeOfPiece(job.pieces.back());
    if (!fitsEitherWay(boardMm, options.bedMm))
        warnings.push_back(say("print.small-bed"_id, "the board, {}, is larger than the bed, {}: {}",
                               describeMm(boardMm), describeMm(options.bedMm),
                               describeLargestFit(level, options, fasteningOf(options), options.bedMm)));
    else if (!fitsEitherWay(lastMm, options.bedMm))
        warnings.push_back(say("print.large-tray"_id, "the tray, {}, is larger than the bed, {}",
                               describeMm(lastMm), describeMm(options.bedMm)));
    else if (plan.fittings().tray)
        job.exported.dimensions = say("print.tray"_id, "{}. Its tray is {}, and is printed in turn",
                                      job.exported.dimensions, describeMm(sizeOfPiece(job.pieces.back())));
    else if (!fitTogether(job.pieces, options.bedMm))
        warnings.push_back(say("print.lid-apart"_id,
                               "the board and its lid do not fit the bed together: separate them in "
                               "the slicer, and print them in turn"));
}

Result<PrintJob> boardJob(const Level& level, const BoardSize& size, const ExportOptions& options) {
    Result<Fittings> fittings = commonFittings(level, options);
    if (!fittings)
        return fittings.failure();
    fittings->lid = options.lid ? options.lidStyle : LidStyle::screw;
    fittings->clearSheetMm = options.clearSheetMm;
    fittings->fitMm = options.fitMm;
    fittings->tray = options.tray && anyItem(level.items, &ItemTraits::swallows);
    fittings->solution = options.solution;
    fittings->multicolour = options.multicolour;
    const Result<BoardPlan> plan = planSolids(level, size, 1, std::move(*fittings));
    if (!plan)
        return plan.failure();
    Result<BoardSolids> solids = buildSolids(*plan, 1, options.progress);
    if (!solids)
        return solids.failure();

    PrintJob job;
    job.add("board", std::move(solids->board));
    if (options.multicolour) {
        job.pieces.push_back({"board", {}});
        for (int part = 0; part < std::ssize(filamentNames); ++part)
            if (!solids->parts[part].triangles.empty())
                job.pieces.back().parts.push_back(
                    {filamentNames[part], std::move(solids->parts[part]), part});
    }
    job.add("lid", std::move(solids->lid));
    job.add("tray", std::move(solids->tray));
    job.exported.dimensions = say("print.dimensions"_id, "The board is {}, for a marble of {:.4g} mm",
                                  describeMm(sizeOfPiece(job.pieces.front())), size.ballMm);
    describeLid(*plan, fasteningOf(options), job.exported);
    addPrintWarnings(*plan, options, job);
    return job;
}

Result<PrintJob> sheetJob(const Level& level, const ExportOptions& options) {
    Result<SheetPrint> print = printSheets(level, options);
    if (!print)
        return print.failure();
    PrintJob job{{}, {.warnings = std::move(print->warnings), .dimensions = std::move(print->dimensions)}};
    for (Piece& piece : print->pieces)
        job.add(piece.name, std::move(piece.solid));
    return job;
}

} // namespace

std::pair<Vec3, Vec3> PrintedPiece::bounds() const {
    std::pair box{Vec3(infinity), Vec3(-infinity)};
    for (const PrintedPart& part : parts) {
        const auto [least, most] = part.solid.bounds();
        box = {glm::min(box.first, least), glm::max(box.second, most)};
    }
    return box;
}

Result<void> admitsPrint(const MazeExtent& extent, const ExportOptions& options) {
    if (options.lid && extent.cells > mostCellsUnderLid)
        return fail("print.too-many-cells"_id,
                    "a board with a printed lid has at most {} cells, and this level has {}",
                    mostCellsUnderLid, describeCells(extent));
    if (options.multicolour && extent.cells > mostCellsUnderLid)
        return fail("print.too-many-colours"_id,
                    "a board in several colours has at most {} cells, and this level has {}",
                    mostCellsUnderLid, describeCells(extent));
    return admitsBoard(extent, options);
}

Result<Exported>
printExport(const Level& level, const ExportOptions& options,
            const std::function<Result<std::string>(std::span<const PrintedPiece>)>& encode) {
    if (const Result<void> admitted = admitsPrint({roomCount(level), extentOf(level).size}, options);
        !admitted && (options.lid || options.multicolour))
        return admitted.failure();
    const Result<BoardSize> size = measureBoard(level, options, fasteningOf(options));
    if (!size)
        return size.failure();
    Result<PrintJob> job = options.testPiece        ? testPieceJob(*size)
                           : level.graph().isFlat() ? boardJob(level, *size, options)
                                                    : sheetJob(level, options);
    if (!job)
        return job.failure();
    Result<std::string> bytes = encode(job->pieces);
    if (!bytes)
        return bytes.failure();
    if (!keepGoing(options.progress, 0.9))
        return cancelled();

    Exported& exported = job->exported;
    exported.bytes = std::move(*bytes);
    const auto all = std::make_shared<Solid>();
    for (PrintedPiece& piece : job->pieces) {
        for (PrintedPart& part : piece.parts) {
            if (options.multicolour)
                exported.tints.push_back({all->triangles.size(), filamentColours[part.filament]});
            if (all->triangles.empty())
                *all = std::move(part.solid);
            else
                all->append(part.solid);
        }
    }
    exported.solid = all;
    return std::move(exported);
}

} // namespace roulis
