// What is built along an island's trail: its jetty, steps, pillars, planks and boulders, and its flags.
#pragma once

#include "core/game/isles/island.h"
#include "render/open_sea/models/solids.h"

namespace roulis {

/// A cane that is too slight to stop a marble, with a flag at its top.
struct Flagstaff {
    Vec3 foot;
    double height;
    std::optional<Vec3> haven; ///< The one that it marks. The two at a jetty's end mark the harbour instead.

    Vec3 top() const { return foot + Vec3(0, 0, height); }
};

std::vector<Flagstaff> flagstaffsOf(const Island& island);

/// All but the lighthouse, in the sea's frame.
Solids worksOf(const Island& island);

} // namespace roulis
