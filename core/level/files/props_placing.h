// Brings the designer's own gmesh files into a level.
#pragma once

#include "core/base/result.h"
#include "core/level/model/level.h"

namespace roulis {

/// Named after its file, at the origin and at its own size.
Result<Prop> loadProp(const std::string& path);

/// Stands the prop on the frame's far edge, where it hides none of the maze, to the right of those already
/// there. One that would dwarf the board is made smaller.
void standOnFrame(Prop& prop, const Level& level);

/// Refuses, and changes nothing, if the level's props would be past their limits.
Result<void> addProp(Level& level, Prop prop);

} // namespace roulis
