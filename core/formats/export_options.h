// What the user decides about an export. export_option_table.h gives each its name, range and help.
#pragma once

#include "core/base/progress.h"
#include "core/math/vec.h"
#include "core/shape/fittings.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace roulis {

/// What a format is for, which decides the options that it takes.
enum class Medium { data, paper, pixels, laser, print, engine, model, text, map };

/// 0xRRGGBB, in sRGB.
enum class Ink : std::uint32_t {};

constexpr double defaultCellMm = 10;

/// An empty value follows from the level.
struct ExportOptions {
    std::optional<double> cellMm; ///< Millimetres a board unit.
    std::optional<double> ballMm; ///< Decides the scale when cellMm does not.

    bool solution = false;
    bool heatMap = false;
    bool closedBorder = false;
    std::optional<double> lineMm;
    double marginMm = 5;
    Ink wallColour{0x000000};
    Ink solutionColour{0xD9480F};
    Ink paperColour{0xFFFFFF};
    double dotsPerInch = 300;

    std::optional<double> wallMm;
    std::optional<double> frameMm;
    std::optional<double> clearanceMm;

    double materialMm = 3;
    double kerfMm = 0;
    std::optional<Vec2> sheetMm;
    std::optional<double> onlySheet; ///< Counts from 1.

    double floorMm = 2;
    bool lid = false;
    double screwMm = 3;
    double nozzleMm = 0.4;
    Vec2 bedMm{220, 220};

    std::optional<double> acrossMm; ///< The least that the board's longer side measures.
    LidStyle lidStyle = LidStyle::screw;
    double clearSheetMm = 2;
    double fitMm = 0.2;
    bool tray = false;
    TitleStyle titleStyle = TitleStyle::none;
    bool openEnds = false;
    bool multicolour = false;
    bool testPiece = false;

    double tilePixels = 32;
    bool colliders = false;
    bool withItems = false;

    /// The outlines of a line of text. Core has no fonts, so a program that wants titles made supplies this.
    std::vector<Chain> (*outlineWords)(std::string_view words) = nullptr;
    Progress* progress = nullptr;
};

} // namespace roulis
