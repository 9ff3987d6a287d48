// When a sphere that moves in a straight line first touches a triangle, and how to find the few that it may.
#pragma once

#include "core/physics/contacts/cylinders.h"

#include <glm/vector_relational.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace roulis {

using Triangle = std::array<Vec3, 3>;

/// The first touch of the face, from either side, or of an edge or a corner, within `seconds`. A sphere that
/// already overlaps touches at once if it is going deeper.
std::optional<SweepHit> sweepSphereAgainstTriangle(Vec3 centre, Vec3 velocity, double radius,
                                                   const Triangle& triangle, double seconds);

/// Starts empty.
struct SpaceBox {
    Vec3 min{infinity};
    Vec3 max{-infinity};

    void include(Vec3 point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    bool overlaps(const SpaceBox& other) const {
        return all(lessThanEqual(min, other.max)) && all(lessThanEqual(other.min, max));
    }
};

/// A hierarchy of boxes over triangles that never move.
class TriangleTree {
public:
    explicit TriangleTree(std::vector<Triangle> triangles);

    /// Appends every triangle that reaches into the box, and perhaps a few more.
    void gather(const SpaceBox& box, std::vector<Triangle>& found) const;

private:
    /// Node n covers a run of the triangles, and nodes 2n + 1 and 2n + 2 cover its halves.
    struct Run {
        std::size_t node;
        std::size_t first;
        std::size_t end;

        std::array<Run, 2> halves() const;
    };

    void build(const Run& run);
    void gather(const Run& run, const SpaceBox& box, std::vector<Triangle>& found) const;

    std::vector<Triangle> triangles_;
    std::vector<SpaceBox> boxes_;
};

} // namespace roulis
