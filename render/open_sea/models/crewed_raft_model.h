// The raft that marbles ride, in parts that move apart. Its paint takes the owner's colour.
#pragma once

#include "core/physics/raft/crewed_raft.h"
#include "render/open_sea/models/solids.h"

namespace roulis {

struct CrewedRaftModel {
    /// In the raft's frame. The boom swings above the highest hop.
    static constexpr Vec3 gooseneck = crewedHull.mastFoot + Vec3(0, 0, 1.6);
    static constexpr Vec3 masthead = crewedHull.mastFoot + Vec3(0, 0, crewedHull.mastHeight);
    static constexpr Vec3 lantern = crewedHull.mastFoot + Vec3(0, 0.24, 2.1);
    static constexpr Vec3 rudderPost{0, -crewedHull.halfSize.y - 0.07, 0};
    static constexpr double boomMetres = 3.3;

    CrewedRaftModel();

    Solids hull;   ///< In the raft's frame, with the rails, the mast and the helm's cup.
    Solids boom;   ///< From the gooseneck, pointing aft.
    Solids furled; ///< The sail, rolled up along the boom.
    Solids rudder; ///< About its post.
};

} // namespace roulis
