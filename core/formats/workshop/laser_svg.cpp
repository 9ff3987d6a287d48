// A laser cutter's sheets as SVG, with a group and a colour for each layer.
#include "core/formats/formats.h"
#include "core/formats/svg.h"
#include "core/formats/workshop/laser_sheets.h"

namespace roulis {
namespace {

Result<Exported> writeLaserSvg(const Level& level, const ExportOptions& options) {
    return laserExport(level, options, svgText);
}

} // namespace

const Format laserSvgFormat{.name = "laser-svg",
                            .label = "SVG sheets",
                            .extension = ".svg",
                            .write = writeLaserSvg,
                            .medium = Medium::laser,
                            .admits = admitsLaser};

} // namespace roulis
