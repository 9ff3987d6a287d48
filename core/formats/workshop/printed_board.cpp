#include "core/formats/workshop/printed_board.h"

#include "core/formats/drawing.h"
#include "core/formats/workshop/board_size.h"

namespace roulis {
namespace {

/// Its grille has several times as many triangles as the board.
constexpr std::uint32_t mostCellsUnderLid = 20'000;

bool fitsTwice(Vec2 partMm, Vec2 bedMm) {
    return fitsEitherWay({2 * partMm.x + lidGapMm, partMm.y}, bedMm) ||
           fitsEitherWay({partMm.x, 2 * partMm.y + lidGapMm}, bedMm);
}

} // namespace

Result<Exported> printExport(const Level& level, const ExportOptions& options,
                             const std::function<Result<std::string>(const BoardSolids&)>& encode) {
    if (options.lid && roomCount(level) > mostCellsUnderLid)
        return fail("print.too-many-cells"_id,
                    "a board with a printed lid has at most {} cells, and this level has {}",
                    mostCellsUnderLid, roomCount(level));
    const Fastening fastening = options.lid ? Fastening::screws : Fastening::none;
    const Result<BoardSize> size = measureBoard(level, options, fastening);
    if (!size)
        return size.failure();
    Result<BoardSolids> solids = buildSolids(level, *size, 1, options.progress);
    if (!solids)
        return solids.failure();
    Result<std::string> bytes = encode(*solids);
    if (!bytes)
        return bytes.failure();
    if (!keepGoing(options.progress, 0.9))
        return cancelled();

    const Vec3 outer = solids->board.size();
    Exported exported{std::move(*bytes), playWarnings(level, *size),
                      say("print.dimensions"_id, "The board is {}, for a marble of {:.4g} mm",
                          describeMm(outer), size->ballMm)};
    if (options.lid)
        exported.dimensions = say("print.lid"_id, "{}, and its lid takes {} screws of {} mm",
                                  exported.dimensions, solids->screws, size->screwMm);
    if (size->wallMm < 2 * options.nozzleMm - 1e-9)
        exported.warnings.push_back(
            say("print.thin-walls"_id,
                "walls of {:.3g} mm are too thin for a nozzle of {} mm, which needs {} mm for its two lines",
                size->wallMm, options.nozzleMm, 2 * options.nozzleMm));
    if (!fitsEitherWay(outer, options.bedMm))
        exported.warnings.push_back(say("print.small-bed"_id, "the board, {}, is larger than the bed, {}: {}",
                                        describeMm(Vec2(outer)), describeMm(options.bedMm),
                                        describeLargestFit(level, options, fastening, options.bedMm)));
    else if (options.lid && !fitsTwice(outer, options.bedMm))
        exported.warnings.push_back(say("print.lid-apart"_id,
                                        "the board and its lid do not fit the bed together: separate them in "
                                        "the slicer, and print them in turn"));
    solids->board.append(solids->lid);
    exported.solid = std::make_shared<Solid>(std::move(solids->board));
    return exported;
}

} // namespace roulis
