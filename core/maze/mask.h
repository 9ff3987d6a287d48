// A black-and-white picture that a board is cut to.
#pragma once

#include "core/base/result.h"
#include "core/math/vec.h"

#include <cstdint>
#include <vector>

namespace roulis {

constexpr std::int64_t maxMaskPixels = std::int64_t{1} << 26;
constexpr std::size_t maxMaskStruts = 10'000;

/// Images and words keep their proportions on the board. The others are stretched over all of it.
enum class MaskSource { text, image, words, painted };

struct Mask {
    /// A bridge, one cell wide on a board of any size, from one pixel to another.
    struct Strut {
        glm::ivec2 from;
        glm::ivec2 to;

        bool operator==(const Strut&) const = default;
    };

    int width = 0;
    int height = 0;
    std::vector<bool> pixels; ///< At y * width + x, with y running north. True where there are cells.
    MaskSource source = MaskSource::text;
    std::string label; ///< The file's name or the words, to show to the user.
    /// Pieces that these do not join are joined by the shortest bridges.
    std::vector<Strut> struts = {};

    bool has(int x, int y) const {
        return x >= 0 && y >= 0 && x < width && y < height && pixels[static_cast<std::size_t>(y) * width + x];
    }
    bool operator==(const Mask&) const = default;
};

/// Reads '.' for a cell and '#' for none, top row first.
Result<Mask> parseTextMask(std::string_view text);

} // namespace roulis
