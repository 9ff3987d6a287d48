// Paints smooth shapes into pixels, with no graphics library.
#pragma once

#include "core/math/segment.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace roulis::learning {

using Rgb = std::array<std::uint8_t, 3>;

constexpr Rgb rgbOf(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex)};
}

/// It refers to its pixels, which have the top row first. Lengths are in board units.
struct Raster {
    std::span<Rgb> pixels;
    glm::ivec2 size;
    Vec2 topLeft;
    double pixelWidth;

    /// Calls `visit` with the number and the centre of each pixel in or beside the box.
    template <class Visit>
    void forEachPixel(const Box& box, Visit visit) const {
        const auto place = [&](double x, double y, double extra) {
            const Vec2 exact = Vec2(x - topLeft.x, topLeft.y - y) / pixelWidth + extra;
            return glm::ivec2(glm::clamp(exact, Vec2(0), Vec2(size)));
        };
        const glm::ivec2 first = place(box.min.x, box.max.y, -0.5);
        const glm::ivec2 end = place(box.max.x, box.min.y, 1.5);
        for (int row = first.y; row < end.y; ++row)
            for (int column = first.x; column < end.x; ++column)
                visit(static_cast<std::size_t>(row) * size.x + column,
                      topLeft + Vec2(column + 0.5, -0.5 - row) * pixelWidth);
    }

    /// Of a pixel whose centre is this far inside a shape.
    double coverage(double depth) const { return std::clamp(0.5 + depth / pixelWidth, 0.0, 1.0); }

    void blend(std::size_t pixel, Rgb colour, double share) const {
        const auto weight = static_cast<int>(share * 256);
        for (std::size_t channel = 0; channel < colour.size(); ++channel)
            pixels[pixel][channel] = static_cast<std::uint8_t>(
                (pixels[pixel][channel] * (256 - weight) + colour[channel] * weight + 128) >> 8);
    }

    /// Half the width at which a line is drawn, so that none is lost in a small picture.
    double visibleRadius(double radius) const { return std::max(radius, pixelWidth / 2); }

    void fillLine(const Segment& line, double radius, Rgb colour) const;
    void fillDisc(Vec2 centre, double radius, Rgb colour, double opacity = 1) const;
    void fillRing(Vec2 centre, double radius, Rgb colour) const;
    /// By the even-odd rule. Its edges are hard, so that polygons which meet leave no seam.
    void fillPolygon(std::span<const Vec2> corners, Rgb colour) const;
};

Box boxRound(const Segment& line, double margin);

} // namespace roulis::learning
