// Notices when mechanisms have left the marble with no way on, so that the player can be told.
#pragma once

#include "core/game/pilot/errand_guide.h"

namespace roulis {

/// It goes by the plan of errands, so it stays silent on a level that the plan does not solve.
class StrandingWatch {
public:
    /// After each step. It starts afresh with each new run.
    void follow(const World& world);
    bool isStranded() const { return ticksWithNoWay_ >= ticksPerSecond; }

private:
    std::shared_ptr<const Course> course_;
    std::optional<ErrandPlan> plan_;
    int ticksWithNoWay_ = 0;
};

} // namespace roulis
