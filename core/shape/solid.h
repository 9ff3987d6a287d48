// A closed surface of triangles, in the single precision that files hold, and the check that it is sound.
#pragma once

#include "core/shape/terraces.h"

#include <array>

namespace roulis {

struct Solid {
    using Triangle = std::array<std::uint32_t, 3>;

    std::vector<glm::vec3> vertices;
    std::vector<Triangle> triangles; ///< Anticlockwise, seen from outside.

    /// As long as twice the triangle's area.
    Vec3 areaNormal(const Triangle& triangle) const;
    double volume() const;
    /// The lowest and the highest corner of the box around it.
    std::pair<Vec3, Vec3> bounds() const;
    Vec3 size() const { return bounds().second - bounds().first; }

    void append(const Solid& other);
    void shift(Vec3 offset);
};

/// A point of one level that is pressed down, and takes the triangles around it along.
struct Dent {
    Vec2 at;
    double depth;
    int level = 1;
};

/// `heights` has one for each level, rising; the first is the underside's. All is then multiplied by `scale`.
Solid raiseSolid(const Terraces& terraces, const std::vector<double>& heights, const std::vector<Dent>& dents,
                 double scale);

enum class Shells { one, any };

/// Fails unless no two vertices coincide, every edge has exactly two faces that run against each other, no
/// triangle is flat, and the whole is one piece that faces outwards.
Result<void> checkSolid(const Solid& solid, Shells allowed = Shells::one);

} // namespace roulis
