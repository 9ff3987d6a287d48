// Rings round a hub, with straight sides or with true arcs. A ring has twice the cells of the one inside it
// as soon as their doors would fit.
#include "core/math/curve.h"
#include "core/math/portable.h"
#include "core/maze/tilings/tilings.h"

#include <cmath>

namespace roulis {
namespace {

constexpr std::uint32_t centreSides = 6;

/// A disc has one diameter, so it takes the mean of the two sizes.
int ringCount(int width, int height) {
    return std::max(1, static_cast<int>(std::sqrt(static_cast<double>(width) * height) / 2));
}

/// The corners on the circle of this radius, which is also the cells in the ring that stands on it.
std::uint32_t cornersOn(int radius) {
    return centreSides * std::bit_floor(static_cast<std::uint32_t>(radius));
}

std::int64_t countPolarCells(int width, int height) {
    std::int64_t count = 1;
    for (int radius = ringCount(width, height); radius > 0; --radius)
        count += cornersOn(radius);
    return count;
}

struct Circle {
    std::uint32_t firstVertex;
    std::uint32_t count;

    VertexId corner(std::uint32_t number) const { return VertexId{firstVertex + number % count}; }
};

Circle addCircle(Polygons& polygons, int radius) {
    const Circle circle{static_cast<std::uint32_t>(polygons.vertices.size()), cornersOn(radius)};
    for (std::uint32_t at = 0; at < circle.count; ++at)
        polygons.vertices.add(portable::direction(2 * pi * at / circle.count) * static_cast<double>(radius));
    return circle;
}

Result<CellGraph> makePolar(const TilingRequest& request) {
    Polygons polygons;
    Circle inner = addCircle(polygons, 1);
    for (std::uint32_t at = 0; at < inner.count; ++at)
        polygons.corners.push_back(inner.corner(at));
    polygons.closeCell();
    for (int ring = 1; ring <= ringCount(request.width, request.height); ++ring) {
        if (request.isCancelled())
            return cancelled();
        const Circle outer = addCircle(polygons, ring + 1);
        const std::uint32_t split = outer.count / inner.count;
        for (std::uint32_t at = 0; at < inner.count; ++at) {
            polygons.corners.push_back(inner.corner(at));
            for (std::uint32_t part = 0; part <= split; ++part)
                polygons.corners.push_back(outer.corner(at * split + part));
            polygons.corners.push_back(inner.corner(at + 1));
            polygons.closeCell();
        }
        inner = outer;
    }
    return CellGraph(std::move(polygons));
}

/// A spoke is straight, and any other edge follows its circle.
double bulgeAboutHub(const Segment& edge) {
    if (std::abs(length(edge.from) - length(edge.to)) > 0.5)
        return 0;
    return curveThrough(edge.from, normalize(edge.middle()) * length(edge.from), edge.to).bulge;
}

} // namespace

const Tiling roundTiling{.name = "round",
                         .label = "True rings",
                         .make = makePolar,
                         .mostCells = countPolarCells,
                         .round = true,
                         .drawn = true,
                         .bulgeOf = bulgeAboutHub};

const Tiling polarTiling{
    .name = "polar", .label = "Rings", .make = makePolar, .mostCells = countPolarCells, .round = true};

} // namespace roulis
