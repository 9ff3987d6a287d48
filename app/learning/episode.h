// One run of a task. It is a value, and its source, its seed and its actions are enough to make it again.
#pragma once

#include "app/learning/arena.h"
#include "app/learning/task.h"
#include "core/game/records/replay.h"

namespace roulis::learning {

/// Aligned so that no two threads write to one line of the cache.
class alignas(64) Episode {
public:
    /// It must be restarted before anything else.
    explicit Episode(std::shared_ptr<const Arena> source) : source_(std::move(source)), world_(Rules{}) {}

    /// If the seed's level cannot be made, the run stays as it was, and the next seed moves on.
    Result<void> restart(const Task& task, std::uint64_t seed);
    /// Holds the action for the task's ticks, and returns the reward. A finished episode stays as it is.
    float advance(const Task& task, const Input& action);

    /// By a win, or by a fall if the task says so.
    bool isTerminated() const { return isTerminated_; }
    /// By the clock, or by the limit of steps. As in Gymnasium, a win at that limit counts as both.
    bool isTruncated() const { return isTruncated_; }
    bool isOver() const { return isTerminated_ || isTruncated_; }

    const std::shared_ptr<const Arena>& source() const { return source_; }
    /// What the task has made of the source for this seed.
    const std::shared_ptr<const Arena>& arena() const { return arena_; }
    std::uint64_t seed() const { return seed_; }
    std::uint64_t nextSeed() const { return nextSeed_; }
    int falls() const { return falls_; }
    const std::vector<Input>& actions() const { return actions_; }
    const World& world() const { return world_; }
    const GoalMap& goalMap() const { return *goalMap_; }
    /// Where no way leads on, it keeps the last distance.
    const Bearing& bearing() const { return bearing_; }

    Replay replay(const Task& task) const;

private:
    void takeBearing();

    std::shared_ptr<const Arena> source_;
    std::shared_ptr<const Arena> arena_;
    std::uint64_t seed_ = 0;
    std::uint64_t nextSeed_ = 0;

    const GoalMap* goalMap_ = nullptr;
    Bearing bearing_;
    std::vector<Input> actions_;
    int falls_ =
        0; ///< The player's own count lies behind pointers, which are slow to follow for a whole batch.
    bool hasFoundWay_ = false; ///< Until it has, as before a leap or a portal, the distance is unknown.
    bool isTerminated_ = false;
    bool isTruncated_ = false;
    World world_;
};

} // namespace roulis::learning
