#include "core/shape/sheets/strata.h"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

namespace roulis {
namespace {

/// Surfaces that are closer than this at a point share a vertex there.
constexpr double thinnestSlab = 1e-3;

void addUnlessCollapsed(std::vector<Solid::Triangle>& triangles, const Solid::Triangle& corners) {
    if (corners[0] != corners[1] && corners[1] != corners[2] && corners[2] != corners[0])
        triangles.push_back(corners);
}

/// The vertices that stand over each point: one for each surface that shows in a triangle there.
class Columns {
public:
    Columns(const Terraces& terraces, const Strata& strata, std::vector<glm::vec3>& vertices)
        : shown_(terraces.mesh().pointCount() + 3), first_(shown_.size()) {
        for (HalfEdge edge = 0; edge < terraces.mesh().halfEdgeCount(); ++edge) {
            const unsigned slabs = strata.slabs[terraces.level(edge)];
            shown_[terraces.mesh().from(edge)] |= (slabs ^ (slabs << 1)) | (slabs & strata.bends);
        }
        for (std::uint32_t point = 0; point < shown_.size(); ++point) {
            first_[point] = numbers_.size();
            double below = -infinity;
            for (unsigned left = shown_[point]; left != 0; left &= left - 1) {
                const double height = strata.height(std::countr_zero(left), terraces.position(point));
                if (height > below + thinnestSlab)
                    vertices.emplace_back(terraces.position(point), below = height);
                numbers_.push_back(static_cast<std::uint32_t>(vertices.size() - 1));
            }
        }
    }

    /// On that surface, or else on the nearest below it that shows.
    std::uint32_t vertex(std::uint32_t point, int surface) const {
        return numbers_[first_[point] + std::popcount(shown_[point] & slabsBetween(0, surface + 1)) - 1];
    }

private:
    std::vector<unsigned> shown_;
    std::vector<std::size_t> first_;
    std::vector<std::uint32_t> numbers_;
};

} // namespace

void FlooredSolid::weld() {
    std::map<std::array<float, 3>, std::uint32_t> numbers;
    const std::vector<glm::vec3> loose = std::exchange(vertices, {});
    const std::size_t floorEnd = floorTriangles;
    std::size_t seen = 0;
    for (Triangle triangle : std::exchange(triangles, {})) {
        const std::array places{loose[triangle[0]], loose[triangle[1]], loose[triangle[2]]};
        if (places[0] != places[1] && places[1] != places[2] && places[2] != places[0]) {
            for (std::uint32_t& corner : triangle) {
                const glm::vec3 place = loose[corner];
                const auto [found, isNew] = numbers.try_emplace({place.x, place.y, place.z},
                                                                static_cast<std::uint32_t>(vertices.size()));
                if (isNew)
                    vertices.push_back(place);
                corner = found->second;
            }
            triangles.push_back(triangle);
        }
        if (++seen == floorEnd)
            floorTriangles = triangles.size();
    }
}

FlooredSolid raiseStrata(const Terraces& terraces, const Strata& strata) {
    const Triangulation& mesh = terraces.mesh();
    FlooredSolid solid;
    const Columns columns(terraces, strata, solid.vertices);
    std::vector<Solid::Triangle> others;
    for (HalfEdge edge = 0; edge < mesh.halfEdgeCount(); ++edge) {
        const unsigned slabs = strata.slabs[terraces.level(edge)];
        const auto from = [&](int surface) { return columns.vertex(mesh.from(edge), surface); };
        const auto to = [&](int surface) { return columns.vertex(mesh.to(edge), surface); };
        for (unsigned left = mesh.leadsTriangle(edge) ? slabs ^ (slabs << 1) : 0; left != 0;
             left &= left - 1) {
            const int surface = std::countr_zero(left);
            const std::uint32_t apex = columns.vertex(mesh.apex(edge), surface);
            if ((slabs >> surface & 1) != 0)
                others.push_back({to(surface), from(surface), apex});
            else
                (std::ranges::count(strata.floors, surface) > 0 ? solid.triangles : others)
                    .push_back({from(surface), to(surface), apex});
        }
        for (unsigned bare = slabs & ~strata.slabs[terraces.level(twin(edge))]; bare != 0; bare &= bare - 1) {
            const int slab = std::countr_zero(bare);
            addUnlessCollapsed(others, {from(slab), to(slab), to(slab + 1)});
            addUnlessCollapsed(others, {from(slab), to(slab + 1), from(slab + 1)});
        }
    }
    solid.floorTriangles = solid.triangles.size();
    solid.triangles.insert(solid.triangles.end(), others.begin(), others.end());
    return solid;
}

} // namespace roulis
