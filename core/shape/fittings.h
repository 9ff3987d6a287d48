// What makes a bare board a finished thing: a rim for its lid, a tray, a title, ways in and out, and colours.
#pragma once

#include "core/math/curve.h"

#include <vector>

namespace roulis {

enum class LidStyle { screw, snap, sheet };
enum class TitleStyle { none, embossed, engraved };

/// The thickness of the rim round a lid, and of the tray's round the board.
constexpr double rimWallMm = 1.6;
/// How far a snap-fit lid's catches reach under the rim's lip.
constexpr double catchMm = 0.4;
/// The thickness of the beam that each catch sits on, and of the slot behind it.
constexpr double springMm = 1;

struct Fittings {
    LidStyle lid = LidStyle::screw; ///< That kind is made only if the board has screws.
    double clearSheetMm = 2;
    double fitMm = 0.2; ///< Between printed parts that go together, on each side.
    bool tray = false;
    bool openEnds = false;
    bool solution = false;
    bool multicolour = false;
    TitleStyle titleStyle = TitleStyle::none;
    /// Closed outlines, filled by the even-odd rule, at any size.
    std::vector<Chain> title = {};
};

} // namespace roulis
