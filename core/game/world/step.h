// The one simulation. Play, the editor's preview and the command line all advance a World through here.
#pragma once

#include "core/game/world/world.h"

namespace roulis {

/// Advances by one tick, with one input for each seat; a seat without one holds the board level. The same
/// world and inputs give the same bits on any build. A finished world stays as it is. The driver, if any, is
/// called for each marble that is rolling as the tick starts.
void step(World& world, std::span<const Input> inputs, const RollDriver* driver = nullptr);

inline void step(World& world, const Input& input) {
    step(world, std::span(&input, 1));
}

/// The world after these inputs, one a tick from the start, or as the run ends.
World playThrough(std::shared_ptr<const Course> course, std::span<const Input> inputs);

} // namespace roulis
