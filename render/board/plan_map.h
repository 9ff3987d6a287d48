// Pictures of the whole board, painted on the CPU: they stand in for geometry that would be too fine to see.
#pragma once

#include "core/level/model/walls.h"
#include "core/maze/cell_locator.h"
#include "render/board/chunks.h"
#include "render/gl/geometry.h"
#include "render/gl/program.h"

#include <glm/ext/vector_uint2_sized.hpp>

namespace roulis {

/// How texels lie over a part of the board.
struct BoardRaster {
    /// As near to `texelsPerUnit` as `mostAcross` allows.
    BoardRaster(const Box& covered, double texelsPerUnit, int mostAcross);

    Vec2 texelAt(Vec2 point) const { return (point - box.min) / box.size() * Vec2(size); }
    std::size_t count() const { return static_cast<std::size_t>(size.x) * size.y; }

    /// Calls `visit` with the number of each texel whose centre is in the cell, or else the nearest one.
    template <class Visit>
    void fill(const CellGraph& graph, CellId cell, Visit visit) const {
        const Vec2 anchor = graph.anchor(cell);
        const Box bounds = graph.grid() ? Box{anchor - 0.5, anchor + 0.5} : cellBounds(graph, cell);
        const glm::ivec2 first = glm::max(glm::ivec2(texelAt(bounds.min) + 0.5), 0);
        const glm::ivec2 end = glm::min(glm::ivec2(texelAt(bounds.max) + 0.5), size);
        for (int y = first.y; y < end.y; ++y)
            for (int x = first.x; x < end.x; ++x)
                if (graph.grid() ||
                    graph.contains(cell, box.min + (Vec2(x, y) + 0.5) / Vec2(size) * box.size()))
                    visit(number({x, y}));
        visit(number(glm::ivec2(texelAt(anchor))));
    }
    std::size_t number(glm::ivec2 texel) const {
        texel = glm::clamp(texel, glm::ivec2(0), size - 1);
        return static_cast<std::size_t>(texel.y) * size.x + texel.x;
    }

    Box box;
    glm::ivec2 size;
};

/// A box as shaders take it: its corner, then its size.
inline glm::dvec4 boxUniform(const Box& box) {
    return {box.min, box.size()};
}

/// Where there is floor, in red, and wall, in green.
class PlanMap {
public:
    PlanMap(const CellGraph& graph, double cellSize);

    /// Paints some more cells. Returns whether all are done.
    bool paintMore(const Walls& walls, std::uint32_t cells);
    /// The stretch has just come or gone.
    void change(const Stretch& stretch, bool isNew);

    const Box& box() const { return raster_.box; }
    double texelsPerUnit() const { return raster_.size.x / raster_.box.size().x; }
    const Texture& texture();
    /// For plan.vert.
    const Geometry& sheet() const { return sheet_; }

private:
    void paintWall(const Segment& wall, int sign);
    /// On a drawn board, whose walls have widths of their own and are never taken away.
    void paintDrawnWall(const Stretch& wall);

    BoardRaster raster_;
    std::vector<glm::u8vec2> texels_;
    std::uint32_t cellsPainted_ = 0;
    Texture texture_;
    Geometry sheet_;
    bool uploaded_ = false;
};

/// The board's outline, out of focus: for its shadow, and for the foam around it. Red is blurred a little,
/// and green a lot.
struct Silhouette {
    explicit Silhouette(const CellGraph& graph);

    Box box;
    Texture texture;
    bool coversMiddle;
};

} // namespace roulis
