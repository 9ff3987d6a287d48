#include "core/game/records/sea_replay.h"
#include "core/game/pilot/proven_archipelago.h"
#include "core/game/records/replay.h"
#include "core/game/records/sealed_lines.h"
#include "core/game/world/step.h"
#include "core/level/files/input_json.h"
#include "core/level/model/level_hash.h"

namespace roulis {

namespace {

constexpr std::string_view seaReplayFormat = "roulis-voyage";
constexpr int seaReplayVersion = 1;

void readSeaSecond(Json json, SeaReplay& replay) {
    if (json["inputs"].size() != maxCrew)
        json["inputs"].refuse("replay.seat-inputs"_id, "expected those of {} seats", maxCrew);
    for (std::size_t seat = 0; seat < maxCrew; ++seat) {
        readInputs(json["inputs"].at(seat), replay.inputs[seat]);
        if (std::ssize(replay.inputs[seat]) != replay.ticks())
            json["inputs"].at(seat).refuse("replay.seat-input-a-tick"_id, "every seat has one input a tick");
    }
    replay.hashes.push_back(json["hash"].require(parseHash(json["hash"].text())));
    if ((replay.ticks() + ticksPerStateHash - 1) / ticksPerStateHash != std::ssize(replay.hashes))
        json["inputs"].refuse("replay.second-a-line"_id, "each line but the last holds one second");
    if (replay.ticks() > maxSeaReplayTicks)
        json["inputs"].refuse("replay.long-voyage"_id, "the game is longer than four hours");
}

} // namespace

void SeaReplay::record(const World& world, std::span<const Input> given) {
    if (ticks() == maxSeaReplayTicks)
        return;
    if (ticks() % ticksPerStateHash == 0)
        hashes.emplace_back();
    for (std::size_t seat = 0; seat < maxCrew; ++seat)
        inputs[seat].push_back(seat < given.size() ? given[seat] : Input{});
    hashes.back() = hashWorld(world);
}

std::string seaReplayText(const SeaReplay& replay) {
    std::uint64_t seal = 0;
    std::string text = sealedLine(seal, {{"format", jsonText(seaReplayFormat)},
                                         {"version", jsonNumber(seaReplayVersion)},
                                         {"simulation_version", jsonNumber(simulationVersion)},
                                         {"seed", jsonText(std::to_string(replay.seed))},
                                         {"crew", std::to_string(replay.crew)}});
    std::int64_t first = 0;
    for (const std::uint64_t hash : replay.hashes) {
        const std::int64_t ticks = std::min<std::int64_t>(replay.ticks() - first, ticksPerStateHash);
        const auto second = [&](std::span<const Input> inputs) {
            return inputsJson(inputs.subspan(first, ticks));
        };
        text += sealedLine(
            seal, {{"inputs", jsonArrayOf(replay.inputs, second)}, {"hash", jsonText(hashText(hash))}});
        first += ticks;
    }
    return text + sealedLine(seal, {{"end", std::to_string(replay.ticks())}});
}

bool isSeaReplay(std::string_view text) {
    return text.substr(0, 64).find(jsonText(seaReplayFormat)) != std::string_view::npos;
}

Result<SeaReplay> parseSeaReplay(std::string_view text) {
    SeaReplay replay;
    const auto readOpening = [&](Json json) {
        json.formatVersion(seaReplayFormat, seaReplayVersion);
        readRulebook(json["simulation_version"]);
        replay.seed = json["seed"].unsigned64();
        replay.crew = json["crew"].integer(0, maxCrew);
    };
    const Result<void> read = readSealedFile(
        text, readOpening, [&](Json json) { readSeaSecond(json, replay); }, [&] { return replay.ticks(); });
    if (!read)
        return read.failure();
    return replay;
}

Result<World> verifySeaReplay(const SeaReplay& replay) {
    World world = openSeaWorld(provenArchipelago(replay.seed), replay.crew);
    std::array<Input, maxCrew> inputs;
    for (const std::uint64_t hash : replay.hashes) {
        const std::int64_t first = world.tick;
        while (world.tick < std::min(first + ticksPerStateHash, replay.ticks())) {
            for (std::size_t seat = 0; seat < maxCrew; ++seat)
                inputs[seat] = replay.inputs[seat][world.tick];
            step(world, inputs);
        }
        if (hashWorld(world) != hash)
            return fail("replay.voyage-differs"_id,
                        "the inputs do not give the recorded game: it differs in the second after tick {}",
                        first);
    }
    return world;
}

} // namespace roulis
