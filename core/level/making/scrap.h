// Walls, items and marks that belong to no level: what is being moved, or is on the clipboard.
#pragma once

#include "core/level/making/draft.h"
#include "core/level/making/selection.h"
#include "core/level/making/similarity.h"

namespace roulis {

struct Scrap {
    std::vector<FreeWall> walls = {};
    std::vector<Item> items = {};
    std::vector<FloorMark> marks = {};

    bool operator==(const Scrap&) const = default;
};

/// Walls of the lattice become free ones, and each surface is given its shape.
Scrap scrapOf(const Level& level, const Selection& selection);
void removeSelection(Draft& draft, const Selection& selection);
/// Returns where it all went. A wall that lands on an edge of the lattice closes that edge instead.
Selection addScrap(Draft& draft, const Scrap& scrap);

Scrap changedScrap(Scrap scrap, const Similarity& change);
Box boundsOf(const Scrap& scrap);

std::string scrapJson(const Scrap& scrap);
/// With the checks of a level's file, since any program may write to the clipboard.
Result<Scrap> parseScrap(std::string_view text);

} // namespace roulis
