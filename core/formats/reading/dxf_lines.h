// The lines of a DXF drawing: lines, arcs, circles, ellipses, splines and polylines, and the blocks that hold
// them.
#pragma once

#include "core/base/result.h"
#include "core/math/vec.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace roulis {

constexpr std::size_t mostDxfPoints = 4'000'000;

struct DxfLine {
    std::vector<Vec2> points; ///< Curves come in short, straight pieces. A closed line repeats its first.
    std::uint32_t colour = 0; ///< 0xRRGGBB, as on white paper.
    bool isCircle = false;
};

struct DxfLines {
    std::vector<DxfLine> lines;
    std::size_t skipped = 0; ///< Splines whose knots do not suit their points.
};

bool startsLikeDxf(std::string_view bytes);

/// Of the model space, in the file's own units. A block that stands for another file is empty.
Result<DxfLines> parseDxfLines(std::string_view bytes);

} // namespace roulis
