#include "core/maze/mask_pieces.h"

#include <algorithm>
#include <array>

namespace roulis {
namespace {

/// Those that share a side come first.
constexpr std::array<glm::ivec2, 8> pixelNeighbours{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// A piece is a line if its strokes are at most this share of its width and of its height.
constexpr double stoutestLine = 0.09;

std::vector<bool>::reference pixelOf(Mask& mask, glm::ivec2 pixel) {
    return mask.pixels[static_cast<std::size_t>(pixel.y) * mask.width + pixel.x];
}

/// Takes the piece that holds this pixel out of the mask.
MaskPiece takePiece(Mask& mask, glm::ivec2 first, std::size_t neighbours) {
    MaskPiece piece{{first}, first, first};
    pixelOf(mask, first) = false;
    for (std::size_t next = 0; next < piece.pixels.size(); ++next) {
        for (std::size_t way = 0; way < neighbours; ++way) {
            const glm::ivec2 pixel = piece.pixels[next] + pixelNeighbours[way];
            if (!mask.has(pixel.x, pixel.y))
                continue;
            pixelOf(mask, pixel) = false;
            piece.pixels.push_back(pixel);
            piece.min = glm::min(piece.min, pixel);
            piece.max = glm::max(piece.max, pixel);
        }
    }
    return piece;
}

/// A stroke's width is twice its area over the length of its rim.
bool isThinLine(const MaskPiece& piece, const Mask& mask) {
    double rim = 0;
    for (const glm::ivec2 pixel : piece.pixels)
        for (std::size_t way = 0; way < 4; ++way)
            rim += mask.has(pixel.x + pixelNeighbours[way].x, pixel.y + pixelNeighbours[way].y) ? 0 : 1;
    const glm::ivec2 size = piece.max - piece.min + 1;
    return 2 * static_cast<double>(piece.pixels.size()) / rim <= stoutestLine * std::min(size.x, size.y);
}

std::vector<glm::ivec2> pixelsEnclosedBy(const MaskPiece& piece) {
    const glm::ivec2 origin = piece.min - 1;
    const glm::ivec2 size = piece.max - piece.min + 3;
    Mask rest{size.x, size.y, std::vector<bool>(static_cast<std::size_t>(size.x) * size.y, true)};
    for (const glm::ivec2 pixel : piece.pixels)
        pixelOf(rest, pixel - origin) = false;
    takePiece(rest, {0, 0}, 4);
    std::vector<glm::ivec2> enclosed;
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x)
            if (rest.has(x, y))
                enclosed.push_back(origin + glm::ivec2(x, y));
    return enclosed;
}

} // namespace

std::vector<MaskPiece> piecesOf(const Mask& mask) {
    Mask left = mask;
    std::vector<MaskPiece> pieces;
    for (int y = 0; y < mask.height; ++y)
        for (int x = 0; x < mask.width; ++x)
            if (left.has(x, y))
                pieces.push_back(takePiece(left, {x, y}, pixelNeighbours.size()));
    return pieces;
}

void fillOutlines(Mask& mask) {
    const Mask drawn = mask;
    Mask filled{mask.width, mask.height, std::vector<bool>(mask.pixels.size())};
    for (const MaskPiece& piece : piecesOf(drawn)) {
        if (pixelOf(filled, piece.pixels.front()) || !isThinLine(piece, drawn))
            continue;
        // Lines enclose more than they cover. Otherwise this is a solid shape with some details cut out.
        const std::vector<glm::ivec2> enclosed = pixelsEnclosedBy(piece);
        if (enclosed.size() <= piece.pixels.size())
            continue;
        for (const glm::ivec2 pixel : enclosed) {
            pixelOf(filled, pixel) = true;
            pixelOf(mask, pixel) = true;
        }
    }
}

} // namespace roulis
