// The way in and the way out that a maze has on paper.
#pragma once

#include "core/base/phrase.h"
#include "core/level/model/level.h"
#include "core/level/model/walls.h"

#include <vector>

namespace roulis {

/// Whether it was imported from a picture: its absent squares are solid, and are no way out.
bool isTileMap(const Level& level);

/// The edges that a plain lattice leaves out.
EdgeSet borderGaps(const Level& level);

/// A drawn level's walls, with the outline opened beside the start and a goal if it runs close by them. A
/// board with no lattice is no puzzle for a pencil, and stays closed.
std::vector<WallCurve> curvesWithGaps(const Level& level);

/// For ends that were to be opened, and stay shut.
Phrases endWarnings(bool isStartShut, bool isGoalShut);

} // namespace roulis
