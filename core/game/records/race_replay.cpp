#include "core/game/records/race_replay.h"

#include "core/base/text.h"
#include "core/game/records/replay.h"
#include "core/game/records/sealed_lines.h"
#include "core/game/world/shown_time.h"
#include "core/level/files/input_json.h"
#include "core/level/files/level_json.h"
#include "core/level/model/level_hash.h"

#include <algorithm>
#include <numeric>

namespace roulis {
namespace {

constexpr std::string_view raceFormatName = "roulis-race";
constexpr int raceFormatVersion = 1;

std::size_t ticksOf(const RaceReplay& replay) {
    return replay.racers.front().inputs.size();
}

std::string racerJson(const RaceReplay::Racer& racer) {
    return jsonObject({{"name", jsonText(racer.name)}, {"bot", racer.isBot ? "true" : "false"}});
}

RaceReplay readRaceOpening(Json json) {
    json.formatVersion(raceFormatName, raceFormatVersion);
    const Rulebook rulebook = readRulebook(json["simulation_version"]);
    RaceReplay replay{readLevel(json["level"]), json["kind"].require(parseRaceKind(json["kind"].text()))};
    replay.rulebook = rulebook;
    if (json["racers"].size() < 1 || json["racers"].size() > maxRacers)
        json["racers"].refuse("replay.racers"_id, "a race has from 1 to {} racers", maxRacers);
    for (const Json racer : json["racers"].elements())
        replay.racers.push_back({racer["name"].text(), racer["bot"].boolean()});
    return replay;
}

void readSecond(Json json, RaceReplay& replay) {
    if (json["inputs"].size() != replay.racers.size())
        json["inputs"].refuse("replay.racer-inputs"_id, "expected those of {} racers", replay.racers.size());
    for (std::size_t seat = 0; seat < replay.racers.size(); ++seat) {
        readInputs(json["inputs"].at(seat), replay.racers[seat].inputs);
        if (replay.racers[seat].inputs.size() != ticksOf(replay))
            json["inputs"].at(seat).refuse("replay.input-a-tick"_id, "every racer has one input a tick");
    }
    replay.hashes.push_back(json["hash"].require(parseHash(json["hash"].text())));
    if ((ticksOf(replay) + ticksPerStateHash - 1) / ticksPerStateHash != replay.hashes.size())
        json["inputs"].refuse("replay.second-a-line"_id, "each line but the last holds one second");
    if (ticksOf(replay) > maxRaceTicks)
        json["inputs"].refuse("replay.long-race"_id, "the race is longer than half an hour");
}

} // namespace

std::string raceReplayText(const RaceReplay& replay) {
    std::uint64_t seal = 0;
    std::string text = sealedLine(seal, {{"format", jsonText(raceFormatName)},
                                         {"version", jsonNumber(raceFormatVersion)},
                                         {"simulation_version", jsonNumber(replay.rulebook.version)},
                                         {"kind", jsonText(raceKindName(replay.kind))},
                                         {"racers", jsonArrayOf(replay.racers, racerJson)},
                                         {"level", flatLevelJson(replay.level)}});
    std::size_t first = 0;
    for (const std::uint64_t hash : replay.hashes) {
        const std::size_t ticks = std::min<std::size_t>(ticksOf(replay) - first, ticksPerStateHash);
        const auto second = [&](const RaceReplay::Racer& racer) {
            return inputsJson(std::span(racer.inputs).subspan(first, ticks));
        };
        text += sealedLine(
            seal, {{"inputs", jsonArrayOf(replay.racers, second)}, {"hash", jsonText(hashText(hash))}});
        first += ticks;
    }
    return text + sealedLine(seal, {{"end", std::to_string(ticksOf(replay))}});
}

bool isRaceReplay(std::string_view text) {
    return text.substr(0, 64).find(jsonText(raceFormatName)) != std::string_view::npos;
}

Result<RaceReplay> parseRaceReplay(std::string_view text) {
    std::optional<RaceReplay> replay;
    const Result<void> read = readSealedFile(
        text, [&](Json json) { replay = readRaceOpening(json); },
        [&](Json json) { readSecond(json, *replay); },
        [&] { return static_cast<std::int64_t>(ticksOf(*replay)); });
    if (!read)
        return read.failure();
    return std::move(*replay);
}

Result<Race> verifyRace(const RaceReplay& replay) {
    Race race(std::make_shared<Course>(replay.level, replay.rulebook), replay.kind, replay.racers.size());
    std::vector<Input> inputs(race.seats());
    for (const std::uint64_t hash : replay.hashes) {
        const auto first = static_cast<std::size_t>(race.tick());
        for (std::size_t tick = first; tick < std::min(first + ticksPerStateHash, ticksOf(replay)); ++tick) {
            for (std::size_t seat = 0; seat < race.seats(); ++seat)
                inputs[seat] = replay.racers[seat].inputs[tick];
            race.step(inputs);
        }
        if (race.hash() != hash)
            return fail("replay.race-differs"_id,
                        "the inputs do not give the recorded race: it differs in the second after tick {}",
                        first);
    }
    return race;
}

std::vector<std::size_t> finishingOrder(const Race& race) {
    std::vector<std::size_t> seats(race.seats());
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::stable_sort(seats, {},
                             [&](std::size_t seat) { return race.finishTicks(seat).value_or(INT64_MAX); });
    return seats;
}

std::string describeFinish(std::optional<std::int64_t> ticks) {
    if (!ticks)
        return say("replay.unfinished"_id, "did not finish").english();
    return say("replay.finished"_id, "finished after {:.2f} s ({} ticks)", shownSeconds(*ticks), *ticks)
        .english();
}

std::string raceResultsJson(const RaceReplay& replay, const Race& end) {
    return jsonArrayOf(finishingOrder(end), [&](std::size_t seat) {
        const std::optional<std::int64_t> ticks = end.finishTicks(seat);
        return fmt::format(R"({{"name":{},"ticks":{}}})", jsonText(replay.racers[seat].name),
                           ticks ? std::to_string(*ticks) : "null");
    });
}

} // namespace roulis
