// Tells whether some glyphs spell a word, by comparing their centre lines with the strokes of two plain
// fonts.
#pragma once

#include "app/reading/picture/pixels.h"

#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace roulis {

class Lettering {
public:
    /// From left to right, each cut to its bounds.
    explicit Lettering(std::span<const cv::Mat1b> glyphs);

    /// In either case. The word is given in small letters.
    bool spells(std::string_view word) const;
    /// Whether the glyphs are like any letters or digits at all.
    bool isWriting() const;

private:
    /// How unlike each of a to z a glyph is, and then how unlike the likest digit.
    using Misfits = std::array<double, 27>;

    std::vector<Misfits> glyphs_;
};

} // namespace roulis
