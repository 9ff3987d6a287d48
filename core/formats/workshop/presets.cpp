#include "core/formats/workshop/presets.h"

#include <array>

namespace roulis {

// Each takes a ball that is easy to buy, and has walls that both a 0.4 mm nozzle and 3 mm stock can make.
std::span<const MakingPreset> makingPresets() {
    static const std::array table{
        MakingPreset{"pocket",
                     "Pocket toy",
                     {.ballMm = 6,
                      .wallMm = 1.6,
                      .clearanceMm = 0.6,
                      .floorMm = 1.6,
                      .lid = true,
                      .screwMm = 2, // A laser's layers then need no wider a frame than the snap-fit lid.
                      .acrossMm = 78,
                      .lidStyle = LidStyle::snap},
                     {.width = 8, .height = 8}},
        MakingPreset{"coaster",
                     "Coaster",
                     {.ballMm = 4.5,
                      .wallMm = 1.6,
                      .frameMm = 6,
                      .clearanceMm = 0.5,
                      .lid = true,
                      .acrossMm = 100,
                      .lidStyle = LidStyle::sheet},
                     {.tiling = "round", .width = 11, .height = 11, .ends = "centre"}},
        MakingPreset{"tabletop",
                     "Tabletop board",
                     {.ballMm = 10, .wallMm = 2.4, .clearanceMm = 0.5, .acrossMm = 190, .tray = true},
                     {.width = 10, .height = 10},
                     1}};
    return table;
}

} // namespace roulis
