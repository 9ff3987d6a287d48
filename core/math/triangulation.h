// A constrained Delaunay triangulation of lattice points. Its tests are exact, so no triangle is flat.
#pragma once

#include "core/math/lattice.h"

#include <vector>

namespace roulis {

/// One direction of an edge. It stands for the triangle to its left as well.
using HalfEdge = std::uint32_t;

constexpr HalfEdge twin(HalfEdge edge) {
    return edge ^ 1;
}

class Triangulation {
public:
    /// The points must all be different. They keep their numbers, and three more that enclose them follow.
    explicit Triangulation(std::vector<LatticePoint> points);

    /// Makes an edge from one point towards another, and keeps it from then on. The edge stops at the first
    /// point on the way. It must not cross an edge that is kept already.
    HalfEdge keepEdgeTowards(std::uint32_t start, std::uint32_t target);

    /// Without the three that enclose the others.
    std::uint32_t pointCount() const { return static_cast<std::uint32_t>(points_.size() - 3); }
    std::uint32_t halfEdgeCount() const { return static_cast<std::uint32_t>(next_.size()); }
    LatticePoint point(std::uint32_t number) const { return points_[number]; }

    std::uint32_t from(HalfEdge edge) const { return from_[edge]; }
    std::uint32_t to(HalfEdge edge) const { return from_[twin(edge)]; }
    /// The third corner of the triangle.
    std::uint32_t apex(HalfEdge edge) const { return to(next(edge)); }
    /// Anticlockwise around the triangle.
    HalfEdge next(HalfEdge edge) const { return next_[edge]; }
    /// Anticlockwise around the point that the edge starts from.
    HalfEdge turn(HalfEdge edge) const { return twin(next(next(edge))); }
    HalfEdge anyEdgeFrom(std::uint32_t number) const { return leaving_[number]; }
    /// True of one half-edge in each triangle.
    bool leadsTriangle(HalfEdge edge) const { return edge < next(edge) && edge < next(next(edge)); }

private:
    HalfEdge addEdge(std::uint32_t start, std::uint32_t end);
    void link(HalfEdge first, HalfEdge second, HalfEdge third);
    std::int64_t leftOfEdge(HalfEdge edge, LatticePoint place) const;
    HalfEdge locate(LatticePoint place, HalfEdge edge) const;
    void insert(std::uint32_t number, HalfEdge near);
    void flip(HalfEdge edge);
    void flipUntilDelaunay();
    void clearWay(std::uint32_t start, std::uint32_t end, std::vector<HalfEdge> crossing);

    std::vector<LatticePoint> points_;
    std::vector<HalfEdge> leaving_;
    std::vector<std::uint32_t> from_;
    std::vector<HalfEdge> next_;
    std::vector<bool> kept_;        ///< For each pair of half-edges.
    std::vector<HalfEdge> suspect_; ///< Edges that may not be Delaunay.
};

} // namespace roulis
