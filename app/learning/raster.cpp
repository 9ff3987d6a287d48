#include "app/learning/raster.h"

#include <cmath>

namespace roulis::learning {

Box boxRound(const Segment& line, double margin) {
    return Box{glm::min(line.from, line.to), glm::max(line.from, line.to)}.grown(margin);
}

void Raster::fillLine(const Segment& line, double radius, Rgb colour) const {
    radius = visibleRadius(radius);
    forEachPixel(boxRound(line, radius), [&](std::size_t pixel, Vec2 point) {
        blend(pixel, colour, coverage(radius - distanceBetween(line, point)));
    });
}

void Raster::fillDisc(Vec2 centre, double radius, Rgb colour, double opacity) const {
    radius = visibleRadius(radius);
    forEachPixel(Box{centre, centre}.grown(radius), [&](std::size_t pixel, Vec2 point) {
        blend(pixel, colour, opacity * coverage(radius - distance(centre, point)));
    });
}

void Raster::fillRing(Vec2 centre, double radius, Rgb colour) const {
    const double halfWidth = visibleRadius(radius / 8);
    forEachPixel(Box{centre, centre}.grown(radius), [&](std::size_t pixel, Vec2 point) {
        blend(pixel, colour, coverage(halfWidth - std::abs(distance(centre, point) - radius + halfWidth)));
    });
}

void Raster::fillPolygon(std::span<const Vec2> corners, Rgb colour) const {
    Box box;
    for (const Vec2 corner : corners)
        box.include(corner);
    forEachPixel(box, [&](std::size_t pixel, Vec2 point) {
        bool isInside = false;
        Vec2 from = corners.back();
        for (const Vec2 to : corners) {
            // Measured from the lower end, so that both polygons on an edge round alike.
            const Vec2 low = from.y < to.y ? from : to;
            const Vec2 high = from.y < to.y ? to : from;
            if (low.y <= point.y && point.y < high.y && cross(high - low, point - low) > 0)
                isInside = !isInside;
            from = to;
        }
        if (isInside)
            pixels[pixel] = colour;
    });
}

} // namespace roulis::learning
