#include "core/game/records/replay_file.h"

#include "core/base/text.h"
#include "core/game/records/sealed_lines.h"
#include "core/level/files/input_json.h"
#include "core/level/files/level_json.h"
#include "core/level/model/level_hash.h"

#include <algorithm>

namespace roulis {
namespace {

constexpr std::string_view replayFormatName = "roulis-replay";
constexpr int replayFormatVersion = 1;

std::string marksJson(const Marks& marks) {
    return jsonArrayOf(markNames(marks), jsonText);
}

std::string openingLine(std::uint64_t& seal, const Level& level, Rulebook rulebook) {
    return sealedLine(seal, {{"format", jsonText(replayFormatName)},
                             {"version", jsonNumber(replayFormatVersion)},
                             {"simulation_version", jsonNumber(rulebook.version)},
                             {"level", flatLevelJson(level)}});
}

/// Every line repeats the marks, so that cutting the file cannot shed them.
std::string secondLine(std::uint64_t& seal, std::span<const Input> inputs, std::uint64_t hash,
                       const Marks& marks) {
    return sealedLine(
        seal,
        {{"inputs", inputsJson(inputs)}, {"hash", jsonText(hashText(hash))}, {"marks", marksJson(marks)}});
}

std::string closingLine(std::uint64_t& seal, std::int64_t ticks, const Marks& marks) {
    return sealedLine(seal, {{"end", std::to_string(ticks)}, {"marks", marksJson(marks)}});
}

Replay readOpening(Json json) {
    json.formatVersion(replayFormatName, replayFormatVersion);
    const Rulebook rulebook = readRulebook(json["simulation_version"]);
    return {.level = readLevel(json["level"]), .cutShort = true, .rulebook = rulebook};
}

void readLine(Json json, Replay& replay) {
    if (!replay.cutShort)
        json.refuse("replay.after-end"_id, "there is more after the replay's end");
    for (const Json mark : json["marks"].elements())
        replay.marks.*mark.require(findNamed<MarkField>(markFields, mark.text(), "mark"))->value = true;
    if (const auto end = json.find("end")) {
        end->integer(std::ssize(replay.inputs), std::ssize(replay.inputs));
        replay.cutShort = false;
        return;
    }
    readInputs(json["inputs"], replay.inputs);
    replay.hashes.push_back(json["hash"].require(parseHash(json["hash"].text())));
    if ((replay.inputs.size() + ticksPerStateHash - 1) / ticksPerStateHash != replay.hashes.size())
        json["inputs"].refuse("replay.second-a-line"_id, "each line but the last holds one second");
}

} // namespace

std::string replayText(const Replay& replay) {
    std::uint64_t seal = 0;
    std::string text = openingLine(seal, replay.level, replay.rulebook);
    std::span<const Input> left = replay.inputs;
    for (const std::uint64_t hash : replay.hashes) {
        const std::size_t ticks = std::min<std::size_t>(left.size(), ticksPerStateHash);
        text += secondLine(seal, left.first(ticks), hash, replay.marks);
        left = left.subspan(ticks);
    }
    return replay.cutShort ? text : text + closingLine(seal, std::ssize(replay.inputs), replay.marks);
}

Result<Replay> parseReplay(std::string_view text) {
    const std::vector<std::string_view> lines = filledLines(text);
    if (lines.empty())
        return fail("file.empty"_id, "the file is empty");
    if (lines[0] == "{")
        return fail("replay.foreign"_id,
                    "not a replay as Roulis writes one: it is another kind of file, or it was reformatted");
    Result<Replay> replay = readJson(lines[0], readOpening);
    if (!replay)
        return replay.failure(linePlace(1));
    std::uint64_t seal = 0;
    if (!isSealed(seal, lines[0]))
        return altered(1);

    for (std::size_t at = 1; at < lines.size(); ++at) {
        if (at + 1 == lines.size() && replay->cutShort && !lines[at].ends_with('}'))
            break; // The writer was stopped in the middle of this line.
        if (!isSealed(seal, lines[at]))
            return altered(at + 1);
        if (const auto read = visitJson(lines[at], [&](Json json) { readLine(json, *replay); }); !read)
            return read.failure(linePlace(at + 1));
    }
    return replay;
}

std::string ReplayRecorder::open(const Level& level, Rulebook rulebook) {
    *this = {};
    return openingLine(seal_, level, rulebook);
}

std::string ReplayRecorder::record(const World& world, const Input& input, const Marks& marks) {
    unwritten_.push_back(input);
    if (unwritten_.size() < ticksPerStateHash)
        return {};
    return secondLine(seal_, std::exchange(unwritten_, {}), hashWorld(world), marks);
}

std::string ReplayRecorder::close(const World& world, const Marks& marks) {
    const std::string rest =
        unwritten_.empty() ? "" : secondLine(seal_, std::exchange(unwritten_, {}), hashWorld(world), marks);
    return rest + closingLine(seal_, world.tick, marks);
}

} // namespace roulis
