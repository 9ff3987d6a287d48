#include "core/game/records/replay.h"

#include "core/level/model/level_hash.h"

namespace roulis {
namespace {

/// Plays until the inputs or the run end, and returns the hashes that a replay holds.
std::vector<std::uint64_t> playForHashes(World& world, std::span<const Input> inputs) {
    std::vector<std::uint64_t> hashes;
    while (world.tick < std::ssize(inputs) && !world.isOver()) {
        step(world, inputs[world.tick]);
        if (world.tick % ticksPerStateHash == 0 || world.tick == std::ssize(inputs) || world.isOver())
            hashes.push_back(hashWorld(world));
    }
    return hashes;
}

} // namespace

std::vector<std::string_view> markNames(const Marks& marks) {
    std::vector<std::string_view> names;
    for (const MarkField& field : markFields)
        if (marks.*field.value)
            names.push_back(field.name);
    return names;
}

World startOf(const Replay& replay) {
    return World(std::make_shared<Course>(replay.level, replay.rulebook));
}

Replay makeReplay(Level level, std::span<const Input> inputs, const Marks& marks) {
    level.proof.clear(); // It would give the way away, and could be longer than the run.
    World world(level);
    std::vector<std::uint64_t> hashes = playForHashes(world, inputs);
    return {std::move(level), std::vector(inputs.begin(), inputs.begin() + world.tick), marks,
            std::move(hashes)};
}

Result<World> verifyReplay(const Replay& replay) {
    World world = startOf(replay);
    const std::vector<std::uint64_t> hashes = playForHashes(world, replay.inputs);
    if (hashes != replay.hashes) {
        const auto second = std::ranges::mismatch(hashes, replay.hashes).in1 - hashes.begin();
        return fail("replay.run-differs"_id,
                    "the inputs do not give the recorded run: it differs in the second after tick {}",
                    second * ticksPerStateHash);
    }
    if (world.tick != std::ssize(replay.inputs))
        return fail("replay.extra-inputs"_id, "the run ends at tick {}, but its inputs go on to tick {}",
                    world.tick, replay.inputs.size());
    return world;
}

bool isStale(const Replay& replay, const Level& level) {
    return levelHash(replay.level) != levelHash(level);
}

} // namespace roulis
