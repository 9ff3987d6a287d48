// What a reader tells of how it understood a file, so that the user can check it.
#pragma once

#include "core/math/segment.h"

#include <glm/mat3x3.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace roulis {

enum class EndsFrom { marks, gaps, convention, options, chosen };

constexpr std::array<std::string_view, 5> endsFromNames{"marks", "gaps", "convention", "options", "chosen"};

struct MazeReading {
    /// "tiles", "lattice" or "traced" where the reader had to choose. Otherwise the format's name.
    std::string readAs;
    int columns = 0; ///< Both are 0 where there is no grid.
    int rows = 0;
    EndsFrom endsFrom = EndsFrom::marks;
    /// A reading that is not sure also has a warning, which names the option that settles it.
    bool sure = true;
    /// Where the source shows neither a clear wall nor a clear door, in board units.
    std::vector<Segment> doubtfulWalls;
    /// Takes (x, y, 1) in board units to homogeneous pixels of the source, counted from its top left. In
    /// text, a pixel is a character.
    std::optional<glm::dmat3> toSource;
};

inline Vec2 sourcePoint(const glm::dmat3& toSource, Vec2 onBoard) {
    const Vec3 point = toSource * Vec3(onBoard, 1);
    return Vec2(point) / point.z;
}

} // namespace roulis
