#include "core/maze/name_plate.h"

#include "core/maze/mask_pieces.h"
#include "core/maze/stencil.h"

#include <algorithm>
#include <utility>

namespace roulis {
namespace {

constexpr int plateCell = static_cast<int>(wordPixelsPerCell);
/// Between the letters and a rail, and under a dot or an accent.
constexpr int plateGap = 2 * plateCell;
/// A piece that starts this far above the baseline is a dot, an accent or the like.
constexpr int markHeight = 7 * plateCell;

int wholeCells(int pixels) {
    return (pixels + plateCell - 1) / plateCell * plateCell;
}

struct Glyph {
    MaskPiece piece;
    bool hangs = false;
    int lift = 0;
    glm::ivec2 hold{0}; ///< Where its strut ends.
};

/// In the middle of the piece's widest run just inside its top or its bottom, and a little deeper.
glm::ivec2 holdOf(const MaskPiece& piece, const Mask& ink, bool top) {
    const int inwards = top ? -1 : 1;
    const int row =
        (top ? piece.max.y : piece.min.y) + inwards * std::min(3, (piece.max.y - piece.min.y) / 2);
    glm::ivec2 hold = piece.min;
    int widest = 0;
    for (const glm::ivec2 pixel : piece.pixels) {
        if (pixel.y != row || ink.has(pixel.x - 1, row))
            continue;
        int run = 0;
        while (ink.has(pixel.x + run, row))
            ++run;
        if (run > widest) {
            widest = run;
            hold = {pixel.x + run / 2, row};
        }
    }
    int depth = 0;
    while (depth < 2 * plateCell && ink.has(hold.x, row + inwards * depth))
        ++depth;
    return {hold.x, row + inwards * depth / 2};
}

/// The empty rows between a piece and the nearest ink below it, within these columns, up to a limit.
int gapBelow(const MaskPiece& piece, const Mask& ink, int first, int last, int limit) {
    for (int gap = 0; gap < limit; ++gap)
        for (int x = first; x <= last; ++x)
            if (ink.has(x, piece.min.y - 1 - gap))
                return gap;
    return limit;
}

std::vector<Glyph> glyphsOf(const InkLine& line) {
    std::vector<Glyph> glyphs;
    for (MaskPiece& piece : piecesOf(line.ink)) {
        const int leg = holdOf(piece, line.ink, false).x;
        const bool isMark = piece.min.y > line.baseline + markHeight;
        const bool hangs = isMark || gapBelow(piece, line.ink, leg - plateCell, leg + plateCell,
                                              line.ink.height) < line.ink.height;
        const int gap = gapBelow(piece, line.ink, piece.min.x - plateCell, piece.max.x + plateCell, plateGap);
        const glm::ivec2 hold = holdOf(piece, line.ink, hangs);
        glyphs.push_back({std::move(piece), hangs, isMark ? plateGap - gap : 0, hold});
    }
    return glyphs;
}

/// Is built from the bottom up.
class PlateBuilder {
public:
    PlateBuilder(int inkWidth, bool framed) : margin_(framed ? plateGap + plateCell : 0), framed_(framed) {
        plate_.width = wholeCells(inkWidth) + 2 * margin_;
    }

    void addLine(std::span<const Glyph> glyphs, int baseline) {
        const int railBelow = nextRail();
        const int overshoot = plateCell / 2;
        const int bottom = wholeCells(plate_.height + plateCell + plateGap - overshoot + baseline) - baseline;
        int top = 0;
        for (const Glyph& glyph : glyphs)
            top = std::max(top, bottom + glyph.lift + glyph.piece.max.y + 1);
        growTo(wholeCells(top) + (framed_ ? plateGap : 0));

        Mask::Strut rail{{framed_ ? plateCell / 2 : plate_.width, railBelow},
                         {framed_ ? plate_.width - plateCell / 2 : 0, railBelow}};
        for (const Glyph& glyph : glyphs) {
            const glm::ivec2 shift(margin_, bottom + glyph.lift);
            for (const glm::ivec2 pixel : glyph.piece.pixels)
                plate_
                    .pixels[static_cast<std::size_t>(pixel.y + shift.y) * plate_.width + pixel.x + shift.x] =
                    true;
            const glm::ivec2 hold = glyph.hold + shift;
            plate_.struts.push_back({hold, {hold.x, glyph.hangs ? nextRail() : railBelow}});
            rail.from.x = std::min(rail.from.x, hold.x);
            rail.to.x = std::max(rail.to.x, hold.x);
        }
        plate_.struts.push_back(rail);
    }

    Mask finish() {
        if (framed_) {
            const glm::ivec2 low(plateCell / 2);
            const glm::ivec2 high(plate_.width - plateCell / 2, nextRail());
            plate_.struts.push_back({low, {low.x, high.y}});
            plate_.struts.push_back({{low.x, high.y}, high});
            plate_.struts.push_back({high, {high.x, low.y}});
            growTo(plate_.height + plateCell);
        }
        return std::move(plate_);
    }

private:
    int nextRail() const { return plate_.height + plateCell / 2; }

    void growTo(int height) {
        plate_.height = height;
        plate_.pixels.resize(static_cast<std::size_t>(plate_.width) * height);
    }

    Mask plate_{.source = MaskSource::words};
    int margin_;
    bool framed_;
};

} // namespace

Mask namePlate(std::span<const InkLine> lines) {
    const std::vector<Glyph> first = glyphsOf(lines.front());
    if (lines.size() == 1 && first.size() < 2)
        return lines.front().ink;
    PlateBuilder builder(lines.front().ink.width,
                         lines.size() > 1 || std::ranges::any_of(first, &Glyph::hangs));
    for (std::size_t line = lines.size() - 1; line > 0; --line)
        builder.addLine(glyphsOf(lines[line]), lines[line].baseline);
    builder.addLine(first, lines.front().baseline);
    return builder.finish();
}

} // namespace roulis
