// Many episodes, stepped together. Each depends on nothing but itself, so threads change no result.
#pragma once

#include "app/learning/sensors.h"
#include "app/learning/workers.h"

#include <optional>

namespace roulis::learning {

/// Where a step puts its results. Each has an entry for every episode.
struct StepResults {
    std::span<std::byte> observations;
    std::span<float> rewards;
    std::span<bool> terminated;
    std::span<bool> truncated;
};

struct Restart {
    std::size_t episode;
    std::optional<std::uint64_t> seed; ///< With none, it takes its next.
};

/// Where several episodes fail, the error is the first one's, and the others have gone on.
class Batch {
public:
    /// Every episode must be restarted before anything else. With `restartsItself`, the step after an
    /// episode's last ignores its action, and starts the next.
    Batch(std::span<const std::shared_ptr<const Arena>> sources, Task task, bool restartsItself,
          std::size_t threads);

    const Task& task() const { return task_; }
    const std::vector<Episode>& episodes() const { return episodes_; }

    /// None may be named twice.
    Result<void> restart(std::span<const Restart> restarts);
    /// Each action is a tilt, as shares of the level's limit, and perhaps a third number, which hops if it is
    /// positive. If any is not finite, nothing is stepped.
    Result<void> step(std::span<const float> actions, const Sensor& sensor, const StepResults& results);
    /// Observes the episodes from `first` on, as many as there is room for.
    Result<void> observe(const Sensor& sensor, std::size_t first, std::span<std::byte> observations);

    /// Each episode becomes a copy of the saved one that `chosen` names.
    void restore(std::span<const Episode> saved, std::span<const std::size_t> chosen);
    /// Plays these actions in each episode, as Episode::actions() gave them.
    void play(std::span<const std::vector<Input>> actions);

private:
    template <class Work>
    Result<void> forEach(std::size_t count, Work work);

    std::vector<Episode> episodes_;
    Task task_;
    bool restartsItself_;
    Workers workers_;
};

} // namespace roulis::learning
