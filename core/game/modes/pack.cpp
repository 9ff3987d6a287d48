#include "core/game/modes/pack.h"

#include "core/level/files/level_json.h"
#include "core/level/model/level_hash.h"
#include "core/math/hash.h"

namespace roulis {
namespace {

constexpr std::string_view formatName = "roulis-pack";
constexpr int formatVersion = 1;

std::string optionalText(Json object, std::string_view key) {
    const std::optional<Json> member = object.find(key);
    return member ? member->text() : "";
}

std::string outlineJson(const Pack& pack, const std::function<JsonMember(std::size_t)>& levelMember) {
    std::vector<std::string> levels;
    for (const PackLevel& entry : pack.levels)
        levels.push_back(jsonObject({{"chapter", jsonText(entry.chapter)},
                                     {"hint", jsonText(entry.hint)},
                                     levelMember(levels.size())},
                                    JsonLayout::indented));
    return jsonObject({{"format", jsonText(formatName)},
                       {"version", jsonNumber(formatVersion)},
                       {"title", jsonText(pack.title)},
                       {"author", jsonText(pack.author)},
                       {"levels", jsonArray(levels, JsonLayout::indented)}},
                      JsonLayout::indented) +
           '\n';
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
