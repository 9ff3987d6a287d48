#include "core/game/modes/pack.h"

#include "core/base/text.h"
#include "core/level/files/level_json.h"
#include "core/level/model/level_hash.h"
#include "core/math/hash.h"
#include <algorithm>

namespace roulis {
namespace {

constexpr std::string_view formatName = "roulis-pack";
constexpr int formatVersion = 2;
constexpr int highestPrice = 1'000'000;

std::string optionalText(Json object, std::string_view key) {
    const std::optional<Json> member = object.find(key);
    return member ? member->text() : "";
}

bool hasChapter(const Pack& pack, const std::string& name) {
    return std::ranges::find(pack.levels, name, &PackLevel::chapter) != pack.levels.end();
}

std::vector<std::string> bonusesJson(const Pack& pack) {
    std::vector<std::string> bonuses;
    if (mainLevels(pack).empty())
        return bonuses;
    for (const auto& [chapter, price] : pack.bonuses) {
        std::vector<JsonMember> members{{"chapter", jsonText(chapter)}};
        for (const EarningsCount& count : earningsCounts)
            if (price.*count.value > 0)
                members.push_back({count.name, std::to_string(price.*count.value)});
        if (hasChapter(pack, chapter))
            bonuses.push_back(jsonObject(members));
    }
    return bonuses;
}

Earnings readPrice(Json bonus) {
    Earnings price;
    for (const std::string& key : bonus.keys())
        if (key != "chapter")
            price.*bonus.require(findNamed<EarningsCount>(earningsCounts, key, "field"))->value =
                static_cast<int>(bonus[key].integer(0, highestPrice));
    return price;
}

void readBonuses(Json bonuses, Pack& pack) {
    for (const Json bonus : bonuses.elements()) {
        const std::string& chapter = bonus["chapter"].text();
        if (!hasChapter(pack, chapter))
            bonus["chapter"].refuse("pack.no-chapter"_id, "no level is in the chapter {}", inQuotes(chapter));
        if (!pack.bonuses.emplace(chapter, readPrice(bonus)).second)
            bonus["chapter"].refuse("pack.bonus-twice"_id, "the chapter {} is named twice",
                                    inQuotes(chapter));
    }
    if (!pack.bonuses.empty() && mainLevels(pack).empty())
        bonuses.refuse("pack.all-bonus"_id, "every chapter is a bonus, so none could be opened");
}

std::string outlineJson(const Pack& pack, const std::function<JsonMember(std::size_t)>& levelMember) {
    std::vector<std::string> levels;
    for (const PackLevel& entry : pack.levels)
        levels.push_back(jsonObject({{"chapter", jsonText(entry.chapter)},
                                     {"hint", jsonText(entry.hint)},
                                     levelMember(levels.size())},
                                    JsonLayout::indented));
    const std::vector<std::string> bonuses = bonusesJson(pack);
    std::vector<JsonMember> members{{"format", jsonText(formatName)},
                                    {"version", jsonNumber(bonuses.empty() ? 1 : formatVersion)},
                                    {"title", jsonText(pack.title)},
                                    {"author", jsonText(pack.author)}};
    if (!bonuses.empty())
        members.push_back({"bonus", jsonArray(bonuses, JsonLayout::indented)});
    members.push_back({"levels", jsonArray(levels, JsonLayout::indented)});
    return jsonObject(members, JsonLayout::indented) + '\n';
}

Level readEntry(Json entry, const LevelLoader& load) {
    const std::optional<Json> file = entry.find("file");
    if (!file)
        return readLevel(entry["level"]);
    if (!load)
        file->refuse("pack.unpacked"_id,
                     "this is the index of an unpacked pack: build it with 'roulis-cli pack'");
    return file->require(load(file->text()));
}

} // namespace

std::vector<Chapter> chaptersOf(const Pack& pack) {
    std::vector<Chapter> chapters;
    for (std::size_t place = 0; place < pack.levels.size(); ++place) {
        const std::string& name = pack.levels[place].chapter;
        if (place == 0 || name != pack.levels[place - 1].chapter)
            chapters.push_back(
                {place, 0,
                 pack.bonuses.contains(name) ? std::optional(pack.bonuses.at(name)) : std::nullopt});
        ++chapters.back().count;
    }
    return chapters;
}

std::vector<std::size_t> mainLevels(const Pack& pack) {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < pack.levels.size(); ++place)
        if (!pack.bonuses.contains(pack.levels[place].chapter))
            places.push_back(place);
    return places;
}

std::optional<std::size_t> levelAfter(const Pack& pack, std::size_t place) {
    const std::string& chapter = pack.levels[place].chapter;
    for (std::size_t next = place + 1; next < pack.levels.size(); ++next) {
        if (pack.levels[next].chapter == chapter)
            return next;
        if (pack.bonuses.contains(chapter))
            break;
        if (!pack.bonuses.contains(pack.levels[next].chapter))
            return next;
    }
    return std::nullopt;
}

std::string packJson(const Pack& pack) {
    return outlineJson(pack, [&](std::size_t at) {
        std::string level = levelJson(pack.levels[at].level);
        level.pop_back();
        return JsonMember{"level", std::move(level)};
    });
}

std::string packIndexJson(const Pack& pack, std::span<const std::string> files) {
    return outlineJson(pack, [&](std::size_t at) { return JsonMember{"file", jsonText(files[at])}; });
}

Result<Pack> parsePack(std::string_view text) {
    return parsePackIndex(text, nullptr);
}

Result<Pack> parsePackIndex(std::string_view text, const LevelLoader& load) {
    return readJson(text, [&](Json json) {
        json.formatVersion(formatName, formatVersion);
        Pack pack{optionalText(json, "title"), optionalText(json, "author")};
        if (json["levels"].size() > maxPackLevels)
            json["levels"].refuse("pack.too-many-levels"_id, "a pack has at most {} levels", maxPackLevels);
        for (const Json entry : json["levels"].elements())
            pack.levels.push_back(
                {readEntry(entry, load), optionalText(entry, "chapter"), optionalText(entry, "hint")});
        if (const std::optional<Json> bonuses = json.find("bonus"))
            readBonuses(*bonuses, pack);
        return pack;
    });
}

std::uint64_t packHash(const Pack& pack) {
    Hash hash;
    for (const PackLevel& entry : pack.levels)
        hash.add(levelHash(entry.level));
    return hash.value();
}

} // namespace roulis
