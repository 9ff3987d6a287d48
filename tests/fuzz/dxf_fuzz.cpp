#include "core/formats/reading/dxf_lines.h"

#include <cmath>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace roulis;
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    startsLikeDxf(text);
    if (const Result<DxfLines> drawing = parseDxfLines(text))
        for (const DxfLine& line : drawing->lines)
            for (const Vec2 point : line.points)
                if (!std::isfinite(point.x + point.y))
                    std::abort();
    return 0;
}
