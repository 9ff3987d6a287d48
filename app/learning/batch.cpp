#include "app/learning/batch.h"

#include "app/learning/prefetch.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <mutex>

namespace roulis::learning {
namespace {

/// The part of a loop that one thread has taken.
struct Piece {
    std::size_t first;
    std::size_t end;
};

Input inputOf(std::span<const float> action, const World& world) {
    const double steepest = world.course->level.parameters.maxTiltDegrees;
    return {.tilt = quantiseTilt(Vec2(action[0], action[1]) * steepest, steepest),
            .hop = action.size() > 2 && action[2] > 0};
}

} // namespace

Batch::Batch(std::span<const std::shared_ptr<const Arena>> sources, Task task, bool restartsItself,
             std::size_t threads)
    : episodes_(sources.begin(), sources.end()), task_(std::move(task)), restartsItself_(restartsItself),
      workers_(std::min(threads, sources.size())) {}

template <class Work>
Result<void> Batch::forEach(std::size_t count, Work work) {
    std::mutex failing;
    std::size_t firstFailed = count;
    Result<void> outcome;
    workers_.run(count, [&](std::size_t first, std::size_t end) {
        for (std::size_t at = first; at < end; ++at) {
            const Result<void> done = work(at, Piece{first, end});
            if (done) [[likely]]
                continue;
            const std::scoped_lock lock(failing);
            if (at < firstFailed) {
                firstFailed = at;
                outcome = done;
            }
        }
    });
    return outcome;
}

Result<void> Batch::restart(std::span<const Restart> restarts) {
    return forEach(restarts.size(), [&](std::size_t at, Piece /*piece*/) {
        Episode& episode = episodes_.at(restarts[at].episode);
        return episode.restart(task_, restarts[at].seed.value_or(episode.nextSeed()));
    });
}

Result<void> Batch::step(std::span<const float> actions, const Sensor& sensor, const StepResults& results) {
    const std::size_t width = actions.size() / episodes_.size();
    const std::size_t bytes = sensor.bytes();
    assert(width >= 2 && results.observations.size() == bytes * episodes_.size());
    if (const auto odd = std::ranges::find_if(actions, [](float share) { return !std::isfinite(share); });
        odd != actions.end())
        return fail("actions[{}]: {} is not a finite number",
                    static_cast<std::size_t>(odd - actions.begin()) / width, *odd);

    return forEach(episodes_.size(), [&](std::size_t at, Piece piece) {
        if ((at - piece.first) % episodesPrefetched == 0)
            prefetchEpisodes(std::span(episodes_).subspan(at, std::min(episodesPrefetched, piece.end - at)));
        Episode& episode = episodes_[at];
        results.rewards[at] = 0;
        if (!episode.isOver() || !restartsItself_)
            results.rewards[at] =
                episode.advance(task_, inputOf(actions.subspan(at * width, width), episode.world()));
        else if (Result<void> restarted = episode.restart(task_, episode.nextSeed()); !restarted)
            return restarted;
        results.terminated[at] = episode.isTerminated();
        results.truncated[at] = episode.isTruncated();
        return sensor.read(episode, results.observations.subspan(at * bytes, bytes));
    });
}

Result<void> Batch::observe(const Sensor& sensor, std::size_t first, std::span<std::byte> observations) {
    const std::size_t bytes = sensor.bytes();
    return forEach(observations.size() / bytes, [&](std::size_t at, Piece /*piece*/) {
        return sensor.read(episodes_.at(first + at), observations.subspan(at * bytes, bytes));
    });
}

void Batch::restore(std::span<const Episode> saved, std::span<const std::size_t> chosen) {
    workers_.run(episodes_.size(), [&](std::size_t first, std::size_t end) {
        for (std::size_t at = first; at < end; ++at)
            episodes_[at] = saved[chosen[at]];
    });
}

void Batch::play(std::span<const std::vector<Input>> actions) {
    workers_.run(episodes_.size(), [&](std::size_t first, std::size_t end) {
        for (std::size_t at = first; at < end; ++at)
            for (const Input& action : actions[at])
                episodes_[at].advance(task_, action);
    });
}

} // namespace roulis::learning
