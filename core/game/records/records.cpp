#include "core/game/records/records.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/level/model/level_hash.h"

#include <algorithm>

namespace roulis {
namespace {

constexpr std::string_view progressFormatName = "roulis-progress";
constexpr int progressFormatVersion = 1;
constexpr std::int64_t mostTicks = std::int64_t{1} << 50;

Medal readMedal(Json json) {
    std::vector<std::string_view> names;
    for (const Medal medal : {Medal::none, Medal::bronze, Medal::silver, Medal::gold}) {
        if (json.text() == medalName(medal))
            return medal;
        names.push_back(medalName(medal));
    }
    json.refuse(unknownName("medal", json.text(), names).value());
}

PackRecord readPackRecord(Json json) {
    PackRecord record{.assisted = json["assisted"].boolean()};
    for (const Json split : json["splits"].elements())
        record.splits.push_back(split.integer(record.splits.empty() ? 0 : record.splits.back(), mostTicks));
    return record;
}

Records readRecords(Json json) {
    json.formatVersion(progressFormatName, progressFormatVersion);
    Records records{.endlessStage = static_cast<int>(json["endless_stage"].integer(0, INT32_MAX))};
    for (const Json level : json["levels"].elements())
        recordLevel(
            records, level["level"].require(parseHash(level["level"].text())),
            {level["ticks"].integer(0, mostTicks), readMedal(level["medal"]), level["assisted"].boolean()});
    for (const Json pack : json["packs"].elements())
        recordPack(records, pack["pack"].require(parseHash(pack["pack"].text())), readPackRecord(pack));
    return records;
}

} // namespace

bool recordLevel(Records& records, std::uint64_t level, const LevelRecord& run) {
    const auto [entry, first] = records.levels.try_emplace(level, run);
    LevelRecord& best = entry->second;
    const bool better = std::tie(run.assisted, run.ticks) < std::tie(best.assisted, best.ticks);
    const Medal medal = std::max(best.medal, run.medal);
    if (better)
        best = run;
    best.medal = medal;
    return first || better;
}

bool recordPack(Records& records, std::uint64_t pack, const PackRecord& run) {
    if (run.splits.empty())
        return false;
    const auto [entry, first] = records.packs.try_emplace(pack, run);
    const auto rank = [](const PackRecord& record) {
        return std::tie(record.assisted, record.splits.back(), record.splits);
    };
    const bool better = rank(run) < rank(entry->second);
    if (better)
        entry->second = run;
    return first || better;
}

Records merge(Records a, const Records& b) {
    for (const auto& [level, record] : b.levels)
        recordLevel(a, level, record);
    for (const auto& [pack, record] : b.packs)
        recordPack(a, pack, record);
    a.endlessStage = std::max(a.endlessStage, b.endlessStage);
    return a;
}

std::string recordsJson(const Records& records) {
    const auto whole = [](std::int64_t ticks) { return std::to_string(ticks); };
    std::vector<std::string> levels;
    for (const auto& [level, record] : records.levels)
        levels.push_back(jsonObject({{"level", jsonText(hashText(level))},
                                     {"ticks", whole(record.ticks)},
                                     {"medal", jsonText(medalName(record.medal))},
                                     {"assisted", record.assisted ? "true" : "false"}}));
    std::vector<std::string> packs;
    for (const auto& [pack, record] : records.packs)
        packs.push_back(jsonObject({{"pack", jsonText(hashText(pack))},
                                    {"splits", jsonArrayOf(record.splits, whole)},
                                    {"assisted", record.assisted ? "true" : "false"}}));
    return jsonObject({{"format", jsonText(progressFormatName)},
                       {"version", jsonNumber(progressFormatVersion)},
                       {"endless_stage", whole(records.endlessStage)},
                       {"levels", jsonArray(levels, JsonLayout::indented)},
                       {"packs", jsonArray(packs, JsonLayout::indented)}},
                      JsonLayout::indented) +
           '\n';
}

Result<Records> parseRecords(std::string_view text) {
    return readJson(text, readRecords);
}

} // namespace roulis
