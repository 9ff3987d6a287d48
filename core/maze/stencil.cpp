#include "core/maze/stencil.h"

#include "core/maze/cell_locator.h"
#include "core/maze/cut.h"
#include "core/maze/mask_pieces.h"
#include "core/maze/mirrors.h"

#include <cmath>
#include <functional>

namespace roulis {
namespace {

/// Says whether a shape covers a point of its frame, from (0, 0) to (1, 1).
using Covers = std::function<bool(Vec2)>;

Vec2 withinFrame(const Box& frame, Vec2 point) {
    return (point - frame.min) / frame.size();
}

glm::ivec2 pixelAt(const Mask& mask, Vec2 inFrame) {
    return glm::floor(inFrame * Vec2(mask.width, mask.height));
}

/// How far a shape in a frame of this size reaches from its middle.
double reachOf(const Covers& covers, Vec2 size) {
    constexpr int samples = 128;
    double reach = std::min(size.x, size.y) / 2;
    for (int y = 0; y < samples; ++y)
        for (int x = 0; x < samples; ++x)
            if (const Vec2 point = (Vec2(x, y) + 0.5) / double{samples}; covers(point))
                reach = std::max(reach, length((point - 0.5) * size));
    return reach;
}

Box fitFrame(const Box& bounds, const Covers& covers, Vec2 size, bool round) {
    const Vec2 scales = bounds.size() / (round ? Vec2(2 * reachOf(covers, size)) : size);
    const Vec2 half = size * std::min(scales.x, scales.y) / 2.0;
    return {bounds.centre() - half, bounds.centre() + half};
}

/// The cells that the shape covers most of, judged at the anchor and on the way to each corner.
CellSet cellsMostlyCovered(const CellGraph& graph, const Covers& covers, const Box& frame) {
    const Box reach = frame.grown(1e-9);
    const auto vote = [&](Vec2 point) {
        return reach.overlaps({point, point}) && covers(withinFrame(frame, point)) ? 1 : -1;
    };
    CellSet cells(graph.cellCount());
    for (const CellId cell : graph.cells()) {
        const int centre = vote(graph.anchor(cell));
        int votes = centre;
        for (const Border border : graph.borders(cell))
            votes += vote((graph.anchor(cell) + graph.vertex(graph.corner(cell, border))) / 2.0);
        cells.set(cell, votes == 0 ? centre > 0 : votes > 0);
    }
    return cells;
}

/// The largest part of the box that the mirrors go through the middle of.
Box centredOn(Box box, std::span<const Mirror> mirrors) {
    for (const auto [axis, at] : mirrors) {
        const double half = std::min(at - box.min[axis], box.max[axis] - at);
        box.min[axis] = at - half;
        box.max[axis] = at + half;
    }
    return box;
}

/// A ragged board may have a cell on one side that it lacks on the other.
void dropUnmirrored(const std::shared_ptr<const CellGraph>& board, std::span<const Mirror> mirrors,
                    CellSet& cells) {
    if (mirrors.empty())
        return;
    const CellLocator locator(board);
    for (const CellId cell : cells.members()) {
        // Twice round two mirrors visits all four images.
        Vec2 image = board->anchor(cell);
        for (std::size_t turn = 0; turn < 2 * mirrors.size(); ++turn) {
            image = mirrors[turn % mirrors.size()].reflect(image);
            if (locator.cellAt(image) == outside)
                cells.erase(cell);
        }
    }
}

/// Fine enough for each anchor to have a pixel of its own.
glm::ivec2 paintingResolution(const CellGraph& graph) {
    const Vec2 size = graph.bounds().size();
    if (graph.grid())
        return size;
    const double area = size.x * size.y;
    const double fine = std::min(0.5, std::sqrt(area / graph.cellCount()) / 3);
    const double pixel = std::max(fine, 1.1 * std::sqrt(area / maxMaskPixels));
    const double width = std::min<double>(std::ceil(size.x / pixel), maxMaskPixels);
    return {width, std::min(std::ceil(size.y / pixel), std::floor(maxMaskPixels / width))};
}

/// Rounded, so that two points which mirror each other fall on the same side of the outline.
Covers coverOf(const Outline& outline) {
    return [&](Vec2 point) { return outline.contains(glm::round((2.0 * point - 1.0) * 0x1p30) * 0x1p-30); };
}

Covers coverOf(const Mask& mask) {
    return [&](Vec2 point) {
        const glm::ivec2 pixel = pixelAt(mask, point);
        return mask.has(pixel.x, pixel.y);
    };
}

/// The dots and accents of a name, which are so small that trimming their spikes would leave little.
Mask smallPiecesOf(const Mask& mask) {
    constexpr double tallestMark = 5 * wordPixelsPerCell;
    Mask marks{mask.width, mask.height, std::vector<bool>(mask.pixels.size())};
    for (const MaskPiece& piece : piecesOf(mask))
        if (piece.max.y - piece.min.y < tallestMark)
            for (const glm::ivec2 pixel : piece.pixels)
                marks.pixels[static_cast<std::size_t>(pixel.y) * mask.width + pixel.x] = true;
    return marks;
}

bool keepsProportions(const Mask& mask) {
    return mask.source == MaskSource::image || mask.source == MaskSource::words;
}

} // namespace

Box frameOfOutline(const Box& bounds, const Outline& outline, bool round) {
    return fitFrame(bounds, coverOf(outline), {1, 1}, round);
}

Box frameOfMask(const Box& bounds, const Mask& mask, bool round) {
    if (!keepsProportions(mask))
        return bounds;
    const Covers all = [](Vec2 /*point*/) { return true; }; // Struts may run to the corners.
    return fitFrame(bounds, mask.struts.empty() ? coverOf(mask) : all, Vec2(mask.width, mask.height), round);
}

std::vector<Segment> strutsIn(const Box& frame, const Mask& mask) {
    const auto placeOf = [&](glm::ivec2 pixel) {
        return frame.min + (Vec2(pixel) + 0.5) * frame.size() / Vec2(mask.width, mask.height);
    };
    std::vector<Segment> struts;
    for (const Mask::Strut& strut : mask.struts)
        struts.push_back({placeOf(strut.from), placeOf(strut.to)});
    return struts;
}

std::vector<CellId> cellsOnStruts(const std::shared_ptr<const CellGraph>& board, const Mask& mask,
                                  bool round) {
    if (mask.struts.empty())
        return {};
    const CellLocator locator(board);
    CellSet cells(board->cellCount());
    for (const Segment& strut : strutsIn(frameOfMask(board->bounds(), mask, round), mask)) {
        const int steps = 1 + static_cast<int>(std::min(8 * strut.length(), 1e5));
        for (int step = 0; step <= steps; ++step)
            if (const CellId cell =
                    locator.cellAt(strut.from + (strut.to - strut.from) * (1.0 * step / steps));
                cell != outside)
                cells.insert(cell);
    }
    return cells.members();
}

CellSet cellsInOutline(const std::shared_ptr<const CellGraph>& board, const Outline& outline, bool round) {
    const CellGraph& graph = *board;
    const std::vector<Mirror> mirrors =
        graph.grid() || graph.hasRooms() ? std::vector<Mirror>() : findMirrors(graph);
    CellSet cells = cellsMostlyCovered(graph, coverOf(outline),
                                       frameOfOutline(centredOn(graph.bounds(), mirrors), outline, round));
    dropUnmirrored(board, mirrors, cells);
    trimSpikes(graph, cells);
    return cells;
}

CellSet cellsInMask(const CellGraph& graph, const Mask& mask, bool round) {
    const Covers covers = coverOf(mask);
    if (keepsProportions(mask)) {
        const Box frame = frameOfMask(graph.bounds(), mask, round);
        CellSet cells = cellsMostlyCovered(graph, covers, frame);
        if (graph.grid()) // Squares show pixel art as it is drawn.
            return cells;
        trimSpikes(graph, cells);
        if (!mask.struts.empty()) {
            const Mask marks = smallPiecesOf(mask);
            for (const CellId cell : cellsMostlyCovered(graph, coverOf(marks), frame).members())
                cells.insert(cell);
        }
        return cells;
    }
    CellSet cells(graph.cellCount());
    for (const CellId cell : graph.cells())
        cells.set(cell, covers(withinFrame(graph.bounds(), graph.anchor(cell))));
    return cells;
}

Mask paintedMask(const CellGraph& graph, const CellSet& cells) {
    const glm::ivec2 size = paintingResolution(graph);
    Mask mask{size.x, size.y, std::vector<bool>(static_cast<std::size_t>(size.x) * size.y),
              MaskSource::painted};

    // Each pixel takes after the nearest anchor.
    std::vector<bool> settled(mask.pixels.size());
    std::vector<glm::ivec2> front;
    const auto slotOf = [&](glm::ivec2 pixel) {
        return static_cast<std::size_t>(pixel.y) * size.x + pixel.x;
    };
    const auto settle = [&](glm::ivec2 pixel, bool present) {
        if (pixel.x < 0 || pixel.y < 0 || pixel.x >= size.x || pixel.y >= size.y || settled[slotOf(pixel)])
            return;
        settled[slotOf(pixel)] = true;
        mask.pixels[slotOf(pixel)] = present;
        front.push_back(pixel);
    };
    for (const CellId cell : graph.cells())
        settle(pixelAt(mask, withinFrame(graph.bounds(), graph.anchor(cell))), cells.contains(cell));
    while (!front.empty())
        for (const glm::ivec2 pixel : std::exchange(front, {}))
            for (const glm::ivec2 step : {glm::ivec2(1, 0), {0, 1}, {-1, 0}, {0, -1}})
                settle(pixel + step, mask.pixels[slotOf(pixel)]);
    return mask;
}

} // namespace roulis
