// The designer's own models, placed on or beside the board. Only a marble in the air meets them.
#pragma once

#include "core/math/vec.h"

#include <memory>
#include <string>

namespace roulis {

struct Mesh;

constexpr std::size_t maxProps = 1000;
/// Over all the props of a level, counting a model again each time that it is placed.
constexpr std::size_t maxPropTriangles = 1'000'000;
constexpr double leastPropScale = 1e-4;
constexpr double mostPropScale = 1e4;

struct Prop {
    std::string name;
    std::shared_ptr<const Mesh> mesh; ///< Never null.
    Vec3 position{0};                 ///< In the board's frame.
    Vec3 rotationDegrees{0};          ///< About x, then y, then z.
    double scale = 1;

    /// Compares the meshes by their content.
    bool operator==(const Prop& other) const;
};

} // namespace roulis
