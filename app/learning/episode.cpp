#include "app/learning/episode.h"

#include "core/game/world/step.h"

#include <optional>

namespace roulis::learning {

Result<void> Episode::restart(const Task& task, std::uint64_t seed) {
    nextSeed_ = seedAfter(seed);
    std::shared_ptr<const Arena> arena = source_;
    if (task.variesLevels()) {
        Result<Level> level = levelForSeed(task, source_->level(), seed);
        if (!level)
            return level.failure(fmt::format("seed {}", seed));
        arena = std::make_shared<const Arena>(std::move(*level));
    }
    World world(arena->course());
    goalMap_ = &arena->goalMap();
    world_ = std::move(world);
    arena_ = std::move(arena);
    seed_ = seed;
    actions_.clear();
    falls_ = 0;
    hasFoundWay_ = isTerminated_ = isTruncated_ = false;
    bearing_ = {};
    takeBearing();
    return {};
}

float Episode::advance(const Task& task, const Input& action) {
    if (isOver())
        return 0;
    actions_.push_back(action);
    bool fell = false;
    for (int tick = 0; tick < task.ticks && !world_.isOver() && !fell; ++tick) {
        step(world_, action);
        fell = task.endsOnFall && world_.player().falls > 0;
    }
    falls_ = world_.player().falls;
    const bool won = world_.phase == Phase::won;
    isTerminated_ = won || fell;
    isTruncated_ = world_.phase == Phase::outOfTime || actions_.size() >= task.maxSteps;

    const bool rewardsGain = task.rewardsProgress && hasFoundWay_;
    const double before = bearing_.distance;
    takeBearing();
    return static_cast<float>((won ? 1 : 0) + (rewardsGain ? before - bearing_.distance : 0));
}

void Episode::takeBearing() {
    const std::optional<Bearing> found =
        world_.phase == Phase::won ? Bearing{} : goalMap_->bearingOf(world_.ball());
    hasFoundWay_ = hasFoundWay_ || found.has_value();
    bearing_ = found.value_or(Bearing{.distance = bearing_.distance});
}

Replay Episode::replay(const Task& task) const {
    std::vector<Input> inputs;
    for (const Input& action : actions_)
        inputs.insert(inputs.end(), task.ticks, action);
    inputs.resize(world_.tick);
    // No person played it, so it must never count as somebody's record.
    return makeReplay(arena_->level(), inputs, {.autopilot = true});
}

} // namespace roulis::learning
