// Plays a level through step(), with tilts and hops alone. It keeps a few copies of the world, tries a
// handful of moves in each, and goes on with those that come nearest the target: a beam search.
#pragma once

#include "core/game/pilot/steering.h"
#include "core/level/reach/distance_field.h"

namespace roulis {

class Autopilot {
public:
    enum class Style {
        tidy,    ///< Spares the walls, as a good player does.
        hurried, ///< Searches wider, and cares for nothing but the clock.
    };

    Autopilot(std::shared_ptr<const Course> course, Style style, Progress* progress);

    /// Plays on, down the field, until the level is won, the bonus is taken, or a hop that the field needs
    /// has worn off. Returns false if it finds no way within this many moves tried; it can then be asked
    /// again.
    bool fly(const DistanceField& field, std::int64_t movesAllowed,
             std::optional<std::uint32_t> bonus = std::nullopt);
    /// The same through all the plan's errands, to the goal.
    bool fly(const ErrandPlan& plan, std::int64_t movesAllowed);

    const World& world() const { return world_; }
    const std::vector<Input>& inputs() const { return inputs_; }
    /// The shortest time limit within which those inputs never run out of time.
    std::int64_t ticksNeeded() const { return ticksNeeded_; }
    /// The nearest that it came, after a failure.
    Vec2 stuckAt() const { return stuckAt_; }

private:
    bool follow(const DistanceField& field, const ErrandPlan* plan, std::int64_t movesAllowed,
                std::optional<std::uint32_t> bonus);
    void play(const Steering& steering, const Input& move);

    World world_;
    Style style_;
    Progress* progress_;
    std::vector<Input> inputs_;
    std::int64_t ticksNeeded_ = 0;
    Vec2 stuckAt_{0};
};

} // namespace roulis
