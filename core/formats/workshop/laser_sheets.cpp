#include "core/formats/workshop/laser_sheets.h"

#include "core/formats/markup.h"
#include "core/formats/workshop/board_size.h"
#include "core/shape/mark_plan.h"
#include "core/shape/nameplate.h"
#include "core/shape/ring_arcs.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

namespace roulis {
namespace {

constexpr double stepMm = 0.001;
constexpr double toleranceMm = 0.01;
constexpr double arcToleranceMm = 0.02;
constexpr double narrowestSlitMm = 0.1;
/// Between parts, and from a part to the sheet's edge.
constexpr double spacingMm = 3;
constexpr int mostWallLayers = 100;
constexpr std::uint64_t mostCellsInAllLayers = 2'000'000;

/// In the order in which they should be cut: holes first, since a part shifts once it is free.
Rings cuttingOrder(std::vector<Rings> pieces) {
    std::ranges::stable_sort(pieces, {}, [](const Rings& piece) { return signedArea(piece.back()); });
    Rings rings;
    for (Rings& piece : pieces)
        std::ranges::move(piece, std::back_inserter(rings));
    return rings;
}

/// Walls that all but touch leave slits, which a beam would only scorch.
bool isSlit(const Ring& ring) {
    double perimeter = 0;
    for (std::size_t at = 0; at < ring.size(); ++at)
        perimeter += distance(ring[at], ring[(at + 1) % ring.size()]);
    return signedArea(ring) < 0 && -2 * signedArea(ring) < narrowestSlitMm * perimeter;
}

class Cutter {
public:
    Cutter(const BoardPlan& plan, Progress* progress) : plan_(plan), progress_(progress) {}

    Rings plate(Rings openings, double growthMm, Rings nameplate = {}) const {
        const auto rule = [](const Terraces::Inside& inside) {
            return (inside[0] || inside[3]) && !inside[1] && !inside[2] ? 1 : 0;
        };
        return cuttingOrder(
            plan_
                .lay({plan_.body(growthMm), screws(growthMm), std::move(openings), std::move(nameplate)},
                     rule)
                ->pieces());
    }

    Result<std::vector<Rings>> wallLayer(double growthMm) const {
        enum Region { body, screwHoles, corridors, bumpers, openings };
        const auto rule = [](const Terraces::Inside& inside) {
            const bool isOpen = inside[corridors] || inside[openings];
            return inside[body] && !inside[screwHoles] && (!isOpen || inside[bumpers]) ? 1 : 0;
        };
        const Result<Terraces> terraces =
            plan_.lay({plan_.body(growthMm), screws(growthMm), plan_.corridors(growthMm),
                       plan_.bumpers(growthMm), plan_.openings(growthMm)},
                      rule, progress_);
        if (!terraces)
            return terraces.failure();
        std::vector<Rings> pieces = terraces->pieces();
        if (plan_.level().drawn)
            for (Rings& piece : pieces)
                std::erase_if(piece, isSlit);
        return pieces;
    }

private:
    Rings screws(double growthMm) const {
        return plan_.screwHoles(plan_.size().screwMm * looseScrewShare, growthMm);
    }

    const BoardPlan& plan_;
    Progress* progress_;
};

struct Parts {
    Rings base;
    Rings walls;
    Rings lid;
    Rings engraving;
    std::vector<Vec2> loosePlaces;
};

Result<Parts> cutParts(const BoardPlan& plan, const ExportOptions& options) {
    const Cutter cutter(plan, options.progress);
    const double growthMm = options.kerfMm / 2;
    Result<std::vector<Rings>> trueWalls = cutter.wallLayer(0);
    const Result<std::vector<Rings>> walls =
        growthMm > 0 && trueWalls ? cutter.wallLayer(growthMm) : trueWalls;
    if (!walls)
        return walls.failure();
    Nameplate nameplate = nameplateOf(plan, growthMm);
    Parts parts{cutter.plate(plan.holes(growthMm), growthMm, std::move(nameplate.plate)),
                cuttingOrder(*walls), cutter.plate(plan.lidOpening(growthMm), growthMm),
                std::move(nameplate.letters)};

    // Whatever does not hang on the frame, or on two screws, falls out of the sheet, and is glued where the
    // base shows it.
    trueWalls->erase(std::ranges::max_element(*trueWalls, {},
                                              [](const Rings& piece) { return signedArea(piece.back()); }));
    std::erase_if(*trueWalls, [&](const Rings& piece) {
        return std::ranges::count_if(plan.screws(),
                                     [&](Vec2 screw) { return isWithin({piece.back()}, screw); }) > 1;
    });
    for (const Rings& piece : *trueWalls) {
        parts.engraving.insert(parts.engraving.end(), piece.begin(), piece.end());
        parts.loosePlaces.push_back(boundsOf(piece).centre() / plan.size().mmPerUnit);
    }
    const double markMm = 0.25 * plan.size().mmPerUnit;
    plan.addCircle(parts.engraving, plan.startPlace(), 0.8 * markMm);
    for (const Vec2 goal : plan.goalPlaces())
        for (const double share : {1.0, 0.65, 0.3})
            plan.addCircle(parts.engraving, goal, share * markMm);
    if (hasFloorMarks(plan.level())) {
        const Result<Terraces> marks = layMarks(plan, plan.holes());
        if (!marks)
            return marks.failure();
        std::ranges::move(cuttingOrder(marks->pieces()), std::back_inserter(parts.engraving));
    }
    return parts;
}

/// Every part fits in the outline of the base, so they go in rows and columns, and the sheets go side by
/// side.
struct Layout {
    Box part;
    bool turned = false;
    Vec2 sheetMm{0};

    Vec2 pitch() const { return (turned ? Vec2(part.size().y, part.size().x) : part.size()) + spacingMm; }
    glm::ivec2 counts() const { return glm::floor((sheetMm - spacingMm) / pitch() + 1e-9); }
    int perSheet() const { return counts().x * counts().y; }

    /// From the top left, as one reads.
    Vec2 place(Vec2 point, int sheet, int slot) const {
        const int column = slot % counts().x;
        const int row = slot / counts().x;
        const Vec2 corner(sheet * sheetMm.x + spacingMm + column * pitch().x,
                          sheetMm.y - (row + 1) * pitch().y);
        return corner + (turned ? Vec2(part.max.y - point.y, point.x - part.min.x) : point - part.min);
    }
};

Layout chooseLayout(const Box& part, int partCount, std::optional<Vec2> sheetMm) {
    Layout upright{part, false, sheetMm.value_or(Vec2(0))};
    if (!sheetMm) {
        const double columns = std::ceil(std::sqrt(partCount));
        upright.sheetMm =
            glm::ceil(Vec2(columns, std::ceil(partCount / columns)) * upright.pitch() + spacingMm);
        return upright;
    }
    const Layout turned{part, true, *sheetMm};
    return std::min(turned.perSheet(), partCount) > upright.perSheet() ? turned : upright;
}

Drawing drawSheets(const Parts& parts, const Layout& layout, int partCount, int firstSheet, int sheets) {
    Drawing drawing{layout.sheetMm * Vec2(sheets, 1)};
    drawing.layers = {{"engraving", Ink{0x000000}, cutLineMm},
                      {"base", Ink{0xFF0000}, cutLineMm},
                      {"walls", Ink{0x0000FF}, cutLineMm},
                      {"lid", Ink{0x00FF00}, cutLineMm}};
    for (int sheet = 0; sheet < sheets; ++sheet)
        drawing.sheets.push_back({{sheet * layout.sheetMm.x, 0}, layout.sheetMm * Vec2(sheet + 1, 1)});
    const auto add = [&](int part, const Rings& rings, Layer& layer) {
        const int sheet = part / layout.perSheet() - firstSheet;
        if (sheet < 0 || sheet >= sheets)
            return;
        for (const Ring& ring : rings)
            for (Vec2& point : layer.rings.emplace_back(ring))
                point = layout.place(point, sheet, part % layout.perSheet());
    };
    add(0, parts.engraving, drawing.layers[0]);
    add(0, parts.base, drawing.layers[1]);
    for (int part = 1; part < partCount - 1; ++part)
        add(part, parts.walls, drawing.layers[2]);
    add(partCount - 1, parts.lid, drawing.layers[3]);
    return drawing;
}

/// A laser follows an arc in one smooth move, and a designer can edit it.
void restoreArcs(Drawing& drawing) {
    for (Layer& layer : drawing.layers)
        for (const Ring& ring : std::exchange(layer.rings, {}))
            layer.shapes.push_back({{arcsOfRing(ring, arcToleranceMm)}});
}

Phrases cuttingWarnings(const BoardPlan& plan, const Parts& parts, const ExportOptions& options) {
    const BoardSize& size = plan.size();
    Phrases warnings = playWarnings(plan.level(), size);
    std::ranges::move(fittingWarnings(plan, options), std::back_inserter(warnings));
    if (const double soundMm = soundCutWallMm(options); size.wallMm < soundMm - 1e-9)
        warnings.push_back(say("laser.thin-walls"_id,
                               "walls of {:.3g} mm are too thin to survive cutting from {} mm material: make "
                               "them at least {} mm",
                               size.wallMm, options.materialMm, soundMm));
    if (!parts.loosePlaces.empty())
        warnings.push_back(say("laser.loose-pieces"_id,
                               "loose pieces in each wall layer: {}, such as the one around ({:.4g}, "
                               "{:.4g}); glue them where they are engraved on the base",
                               parts.loosePlaces.size(), parts.loosePlaces[0].x, parts.loosePlaces[0].y));
    return warnings;
}

Result<int> countWallLayers(const MazeExtent& extent, const BoardSize& size, const ExportOptions& options) {
    const int layers = static_cast<int>(std::ceil(size.passageMm() / options.materialMm - 1e-9));
    if (layers > mostWallLayers)
        return fail("laser.too-many-layers"_id,
                    "a marble of {:.4g} mm needs {} layers of {} mm material, and the most is {}",
                    size.ballMm, layers, options.materialMm, mostWallLayers);
    if (extent.cells * layers > mostCellsInAllLayers)
        return fail("laser.too-many-cells"_id,
                    "{} wall layers of {} cells are too many: a file holds at most {} cells in all", layers,
                    describeCells(extent), mostCellsInAllLayers);
    return layers;
}

} // namespace

Result<void> admitsLaser(const MazeExtent& extent, const ExportOptions& options) {
    if (const Result<void> admitted = admitsBoard(extent, options); !admitted)
        return admitted.failure();
    if (const std::optional<BoardSize> marble = foreseenMarble(extent, options))
        if (const Result<int> layers = countWallLayers(extent, *marble, options); !layers)
            return layers.failure();
    return {};
}

Result<Exported> laserExport(const Level& level, const ExportOptions& options,
                             std::string (*encode)(const Drawing&)) {
    const Result<BoardSize> size = measureBoard(level, options, Fastening::layers);
    if (!size)
        return size.failure();
    const Result<int> layers = countWallLayers(extentOf(level), *size, options);
    if (!layers)
        return layers.failure();
    if (options.kerfMm >= std::min(size->screwMm, size->ballMm))
        return fail("laser.wide-kerf"_id,
                    "a kerf of {} mm is too wide to cut holes for screws of {} mm and a marble of {:.4g} mm",
                    options.kerfMm, size->screwMm, size->ballMm);
    Result<Fittings> fittings = commonFittings(level, options);
    if (!fittings)
        return fittings.failure();
    const Result<BoardPlan> plan = BoardPlan::make(level, *size, stepMm, toleranceMm, std::move(*fittings));
    if (!plan)
        return plan.failure();
    const Result<Parts> parts = cutParts(*plan, options);
    if (!parts)
        return parts.failure();

    const int wallLayers = *layers;
    const int partCount = wallLayers + 2;
    const Layout layout = chooseLayout(boundsOf(parts->base), partCount, options.sheetMm);
    const Vec2 outerMm = layout.part.size() - options.kerfMm;
    if (layout.perSheet() == 0)
        return fail("laser.small-sheet"_id,
                    "a part of {} does not fit a sheet of {} with {} mm to spare all round: {}",
                    describeMm(outerMm), describeMm(layout.sheetMm), spacingMm,
                    describeLargestFit(level, options, Fastening::layers,
                                       layout.sheetMm - 2 * spacingMm - options.kerfMm));
    const int sheets = (partCount - 1) / layout.perSheet() + 1;
    const int firstSheet = static_cast<int>(options.onlySheet.value_or(1)) - 1;
    if (firstSheet >= sheets)
        return fail("laser.no-such-sheet"_id, "there is no sheet {}: the parts take {}", firstSheet + 1,
                    sheets);

    Drawing drawing = drawSheets(*parts, layout, partCount, firstSheet, options.onlySheet ? 1 : sheets);
    if (level.drawn)
        restoreArcs(drawing);
    drawing.title = plainLine(level.parameters.title);
    if (!keepGoing(options.progress, 0.7))
        return cancelled();
    return Exported{
        encode(drawing), cuttingWarnings(*plan, *parts, options),
        say("laser.dimensions"_id,
            "The board is {}, for a marble of {:.4g} mm: a base, {} and a lid, on {} of {}, held by {} "
            "screws of {} mm",
            describeMm(Vec3(outerMm, partCount * options.materialMm)), size->ballMm,
            wallLayers == 1 ? say("laser.one-layer"_id, "1 wall layer")
                            : say("laser.layers"_id, "{} wall layers", wallLayers),
            sheets == 1 ? say("laser.one-sheet"_id, "1 sheet") : say("laser.sheets"_id, "{} sheets", sheets),
            describeMm(layout.sheetMm), plan->screwCount(), size->screwMm),
        std::make_shared<Drawing>(std::move(drawing))};
}

} // namespace roulis
