#include "core/maze/polygon_checks.h"

namespace roulis {

Result<Polygons> checkPolygons(Polygons polygons) {
    if (polygons.cellCount() == 0 || polygons.cellCount() > maxCells)
        return fail("a board has from 1 to {} cells, not {}", maxCells, polygons.cellCount());
    for (const CellId cell : IdRange<CellId>{polygons.cellCount()}) {
        const std::span<const VertexId> ring = polygons.ring(cell);
        if (ring.size() < 3)
            return fail("cell {} has fewer than three corners", index(cell));
        for (std::size_t at = 0; at < ring.size(); ++at) {
            const auto corner = [&](std::size_t ahead) {
                return polygons.vertices[ring[(at + ahead) % ring.size()]];
            };
            if (cross(corner(1) - corner(0), corner(2) - corner(1)) < -1e-9)
                return fail("cell {} is concave or runs clockwise", index(cell));
        }
    }
    return polygons;
}

} // namespace roulis
