// Batches of episodes, and their sensors.
#include "app/learning/batch.h"
#include "app/python/bindings.h"
#include "core/game/records/replay_file.h"
#include "core/level/model/level_hash.h"

#include <pybind11/stl.h>

#include <algorithm>
#include <map>
#include <mutex>

namespace roulis::python {
namespace {

using namespace learning;

/// The memory of a Python array, which stays in place for as long as this lasts.
template <class T>
class ArrayView {
public:
    explicit ArrayView(const py::buffer& array) : info_(array.request(!std::is_const_v<T>)) {
        if (PyBuffer_IsContiguous(info_.view(), 'C') == 0)
            throw py::value_error("the array is not contiguous");
    }

    /// It must hold just so many.
    std::span<T> values(std::size_t count) const {
        if (static_cast<std::size_t>(info_.size * info_.itemsize) != count * sizeof(T))
            throw py::value_error("the array is of the wrong size");
        return {static_cast<T*>(info_.ptr), count};
    }

private:
    py::buffer_info info_;
};

struct Snapshot {
    std::vector<Episode> episodes;
};

/// Python's threads take turns at one batch, and none keeps the others waiting for the interpreter meanwhile.
class SharedBatch {
public:
    SharedBatch(std::span<const std::shared_ptr<const Arena>> sources, const Task& task, bool restartsItself,
                std::size_t threads)
        : batch_(sources, task, restartsItself, threads) {}

    std::size_t size() const { return batch_.episodes().size(); }

    template <class Work>
    auto with(Work work) {
        const py::gil_scoped_release released;
        const std::scoped_lock lock(turn_);
        return work(batch_);
    }

    template <class Read>
    auto fromEach(Read read) {
        return with([&](const Batch& batch) {
            std::vector<std::invoke_result_t<Read, const Episode&>> values;
            values.reserve(size());
            for (const Episode& episode : batch.episodes())
                values.push_back(read(episode));
            return values;
        });
    }

private:
    std::mutex turn_;
    Batch batch_;
};

using Spread = std::tuple<std::string, double, double, bool>;

Task taskOf(int ticks, bool rewardsProgress, bool endsOnFall, std::optional<std::size_t> maxSteps, bool fresh,
            std::uint64_t firstMazeSeed, std::uint64_t mazeSeedCount, const std::vector<Spread>& spreads) {
    Task task{ticks, rewardsProgress, endsOnFall,   maxSteps.value_or(SIZE_MAX),
              fresh, firstMazeSeed,   mazeSeedCount};
    for (const auto& [name, least, most, isFactor] : spreads)
        task.variations.push_back(orRaise(makeVariation(name, {least, most}, isFactor)));
    return task;
}

/// Each episode is a level, a seed, and the packed actions that have been taken in it so far.
using EpisodeRecord = std::tuple<HeldLevel, std::uint64_t, std::string>;

std::unique_ptr<SharedBatch> startBatch(const std::vector<EpisodeRecord>& records, const Task& task,
                                        bool restartsItself, std::size_t threads) {
    std::vector<std::shared_ptr<const Arena>> sources;
    std::vector<Restart> restarts;
    std::vector<std::vector<Input>> actions;
    for (const auto& [level, seed, taken] : records) {
        restarts.push_back({sources.size(), seed});
        sources.push_back(level.arena);
        actions.push_back(unpackInputs(taken));
    }
    auto shared = std::make_unique<SharedBatch>(sources, task, restartsItself, threads);
    shared->with([&](Batch& batch) {
        orRaise(batch.restart(restarts));
        batch.play(actions);
    });
    return shared;
}

/// The different levels, and for each episode its level's number, its seed and its packed actions.
py::tuple recordsOf(SharedBatch& shared) {
    py::list levels;
    py::list records;
    std::map<const Arena*, std::size_t> numbers;
    for (const auto& [source, seed, actions] : shared.fromEach([](const Episode& episode) {
             return std::tuple(episode.source(), episode.seed(), episode.actions());
         })) {
        const auto [entry, isNew] = numbers.emplace(source.get(), numbers.size());
        if (isNew)
            levels.append(HeldLevel{source});
        records.append(py::make_tuple(entry->second, seed, packInputs(actions)));
    }
    return py::make_tuple(levels, records);
}

void restartSome(SharedBatch& shared, const std::map<std::size_t, std::optional<std::uint64_t>>& seeds) {
    std::vector<Restart> restarts;
    restarts.reserve(seeds.size());
    for (const auto& [episode, seed] : seeds)
        restarts.push_back({episode, seed});
    orRaise(shared.with([&](Batch& batch) { return batch.restart(restarts); }));
}

void stepAll(SharedBatch& shared, const py::buffer& actions, bool hops, const Sensor& sensor,
             const py::buffer& observations, const py::buffer& rewards, const py::buffer& terminated,
             const py::buffer& truncated) {
    const std::size_t size = shared.size();
    const ArrayView<const float> asked(actions);
    const ArrayView<std::byte> seen(observations);
    const ArrayView<float> earned(rewards);
    const ArrayView<bool> ended(terminated);
    const ArrayView<bool> cut(truncated);
    const std::span<const float> shares = asked.values(size * (hops ? 3 : 2));
    const StepResults results{seen.values(size * sensor.bytes()), earned.values(size), ended.values(size),
                              cut.values(size)};
    orRaise(shared.with([&](Batch& batch) { return batch.step(shares, sensor, results); }));
}

void observeSome(SharedBatch& shared, const Sensor& sensor, std::size_t first, std::size_t count,
                 const py::buffer& observations) {
    const ArrayView<std::byte> seen(observations);
    const std::span<std::byte> into = seen.values(count * sensor.bytes());
    orRaise(shared.with([&](Batch& batch) { return batch.observe(sensor, first, into); }));
}

/// Four 64-bit numbers for each episode.
py::bytearray factsOf(SharedBatch& shared) {
    return packed(shared.fromEach([](const Episode& episode) {
        const World& world = episode.world();
        return std::array<std::uint64_t, 4>{episode.seed(), static_cast<std::uint64_t>(world.tick),
                                            static_cast<std::uint64_t>(episode.falls()),
                                            world.phase == Phase::won ? 1U : 0U};
    }));
}

std::vector<std::string> hashesOf(SharedBatch& shared) {
    return shared.fromEach([](const Episode& episode) { return hashText(hashWorld(episode.world())); });
}

HeldLevel levelAt(SharedBatch& shared, std::size_t at) {
    return {shared.with([&](const Batch& batch) { return batch.episodes().at(at).arena(); })};
}

std::string replayAt(SharedBatch& shared, std::size_t at) {
    return shared.with(
        [&](const Batch& batch) { return replayText(batch.episodes().at(at).replay(batch.task())); });
}

Snapshot snapshotOf(SharedBatch& shared) {
    return {shared.with([](const Batch& batch) { return batch.episodes(); })};
}

void restoreFrom(SharedBatch& shared, const Snapshot& saved, const std::vector<std::size_t>& chosen) {
    if (chosen.size() != shared.size() || std::ranges::max(chosen) >= saved.episodes.size())
        throw py::index_error("each world needs the number of one in the snapshot");
    shared.with([&](Batch& batch) { batch.restore(saved.episodes, chosen); });
}

} // namespace

void bindBatches(py::module_& module) {
    py::class_<Task>(module, "Task").def(py::init(&taskOf));
    py::class_<Sensor>(module, "Sensor")
        .def_static("state", stateSensor)
        .def_static("rays", raySensor)
        .def_static("picture",
                    [](int side, double unitsAcross) { return pictureSensor({side, unitsAcross}); });
    py::class_<Snapshot>(module, "Snapshot").def("__len__", [](const Snapshot& saved) {
        return saved.episodes.size();
    });
    py::class_<SharedBatch>(module, "Batch")
        .def(py::init(&startBatch))
        .def("records", recordsOf)
        .def("restart", restartSome)
        .def("step", stepAll)
        .def("observe", observeSome)
        .def("facts", factsOf)
        .def("hashes", hashesOf)
        .def("level", levelAt)
        .def("replay", replayAt)
        .def("snapshot", snapshotOf)
        .def("restore", restoreFrom);
}

} // namespace roulis::python
