#include "core/game/records/records.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/level/model/level_hash.h"

#include <algorithm>

namespace roulis {
namespace {

constexpr std::string_view progressFormatName = "roulis-progress";
constexpr int progressFormatVersion = 2;
constexpr std::int64_t mostTicks = std::int64_t{1} << 50;
constexpr int mostDays = 1 << 30;

Medal readMedal(Json json) {
    std::vector<std::string_view> names;
    for (const Medal medal : {Medal::none, Medal::bronze, Medal::silver, Medal::gold}) {
        if (json.text() == medalName(medal))
            return medal;
        names.push_back(medalName(medal));
    }
    json.refuse(unknownName("medal", json.text(), names).value());
}

LevelRecord readLevelRecord(Json json) {
    LevelRecord record{json["ticks"].integer(0, mostTicks), readMedal(json["medal"]),
                       json["assisted"].boolean()};
    if (const auto pearls = json.find("pearls"))
        for (const Json item : pearls->elements())
            record.pearls.insert(static_cast<std::uint32_t>(item.integer(0, maxItems)));
    if (const auto noFall = json.find("no_fall"))
        record.noFall = noFall->boolean();
    return record;
}

void addToEarnings(Earnings& earnings, const LevelRecord& record) {
    earnings.pearls += static_cast<int>(record.pearls.size());
    earnings.medals += record.medal != Medal::none ? 1 : 0;
    earnings.golds += record.medal == Medal::gold ? 1 : 0;
    earnings.badges += record.noFall ? 1 : 0;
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
        recordLevel(records, level["level"].require(parseHash(level["level"].text())),
                    readLevelRecord(level));
    if (const auto score = json.find("endless_score"))
        records.endlessScore = score->integer(0, mostTicks);
    if (const auto days = json.find("daily_days"))
        for (const Json day : days->elements())
            records.dailyDays.insert(static_cast<int>(day.integer(-mostDays, mostDays)));
    for (const Json pack : json["packs"].elements())
        recordPack(records, pack["pack"].require(parseHash(pack["pack"].text())), readPackRecord(pack));
    return records;
}

} // namespace

bool recordLevel(Records& records, std::uint64_t level, const LevelRecord& run) {
    const auto [entry, first] = records.levels.try_emplace(level, run);
    LevelRecord& best = entry->second;
    const bool better = std::tie(run.assisted, run.ticks) < std::tie(best.assisted, best.ticks);
    if (better)
        std::tie(best.assisted, best.ticks) = std::tie(run.assisted, run.ticks);
    best.medal = std::max(best.medal, run.medal);
    best.pearls.insert(run.pearls.begin(), run.pearls.end());
    best.noFall |= run.noFall;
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

Earnings earningsOf(const Records& records) {
    Earnings earnings;
    for (const auto& [level, record] : records.levels)
        addToEarnings(earnings, record);
    return earnings;
}

Earnings earningsOf(const Records& records, std::span<const std::uint64_t> levels) {
    Earnings earnings;
    for (const std::uint64_t level : levels)
        if (const auto found = records.levels.find(level); found != records.levels.end())
            addToEarnings(earnings, found->second);
    return earnings;
}

int dailyStreak(const Records& records, int today) {
    const int last = records.dailyDays.contains(today) ? today : today - 1;
    int streak = 0;
    while (records.dailyDays.contains(last - streak))
        ++streak;
    return streak;
}

Records merge(Records a, const Records& b) {
    for (const auto& [level, record] : b.levels)
        recordLevel(a, level, record);
    for (const auto& [pack, record] : b.packs)
        recordPack(a, pack, record);
    a.endlessStage = std::max(a.endlessStage, b.endlessStage);
    a.endlessScore = std::max(a.endlessScore, b.endlessScore);
    a.dailyDays.insert(b.dailyDays.begin(), b.dailyDays.end());
    return a;
}

std::string recordsJson(const Records& records) {
    const auto whole = [](std::int64_t ticks) { return std::to_string(ticks); };
    std::vector<std::string> levels;
    for (const auto& [level, record] : records.levels) {
        std::vector<JsonMember> members{{"level", jsonText(hashText(level))},
                                        {"ticks", whole(record.ticks)},
                                        {"medal", jsonText(medalName(record.medal))},
                                        {"assisted", record.assisted ? "true" : "false"}};
        if (!record.pearls.empty())
            members.push_back({"pearls", jsonArrayOf(record.pearls, whole)});
        if (record.noFall)
            members.push_back({"no_fall", "true"});
        levels.push_back(jsonObject(members));
    }
    std::vector<std::string> packs;
    for (const auto& [pack, record] : records.packs)
        packs.push_back(jsonObject({{"pack", jsonText(hashText(pack))},
                                    {"splits", jsonArrayOf(record.splits, whole)},
                                    {"assisted", record.assisted ? "true" : "false"}}));
    const Earnings earnings = earningsOf(records);
    const bool fitsFirstVersion = earnings.pearls == 0 && earnings.badges == 0 && records.endlessScore == 0 &&
                                  records.dailyDays.empty();
    std::vector<JsonMember> members{{"format", jsonText(progressFormatName)},
                                    {"version", jsonNumber(fitsFirstVersion ? 1 : progressFormatVersion)},
                                    {"endless_stage", whole(records.endlessStage)}};
    if (!fitsFirstVersion) {
        members.push_back({"endless_score", whole(records.endlessScore)});
        members.push_back({"daily_days", jsonArrayOf(records.dailyDays, whole)});
    }
    members.push_back({"levels", jsonArray(levels, JsonLayout::indented)});
    members.push_back({"packs", jsonArray(packs, JsonLayout::indented)});
    return jsonObject(members, JsonLayout::indented) + '\n';
}

Result<Records> parseRecords(std::string_view text) {
    return readJson(text, readRecords);
}

} // namespace roulis
