#include "core/level/files/recipe_json.h"

#include "core/base/text.h"
#include "core/level/files/board_json.h"

#include <algorithm>
#include <array>

namespace roulis {
namespace {

/// In the order of MaskSource.
constexpr std::array<std::string_view, 4> sourceNames{"text", "image", "words", "painted"};

/// The pixels as the lengths of runs, which alternate and start with a run of absent ones.
std::string maskJson(const Mask& mask) {
    std::vector<std::uint32_t> runs{0};
    for (const bool pixel : mask.pixels) {
        if (pixel != (runs.size() % 2 == 0))
            runs.push_back(0);
        ++runs.back();
    }
    return jsonObject({{"source", jsonText(sourceNames[static_cast<std::size_t>(mask.source)])},
                       {"label", jsonText(mask.label)},
                       {"width", jsonNumber(mask.width)},
                       {"height", jsonNumber(mask.height)},
                       {"runs", jsonArrayOf(runs, [](std::uint32_t run) { return std::to_string(run); })}},
                      JsonLayout::indented);
}

MaskSource readSource(Json json) {
    const auto* const name = std::ranges::find(sourceNames, json.text());
    if (name == sourceNames.end())
        json.refuse(unknownName("source", json.text(), sourceNames).value());
    return static_cast<MaskSource>(name - sourceNames.begin());
}

Mask readMask(Json json) {
    Mask mask{.width = static_cast<int>(json["width"].integer(1, maxMaskPixels))};
    mask.height = static_cast<int>(json["height"].integer(1, maxMaskPixels / mask.width));
    mask.source = readSource(json["source"]);
    mask.label = json["label"].text();
    const std::int64_t total = std::int64_t{mask.width} * mask.height;
    bool present = false;
    for (const Json run : json["runs"].elements()) {
        mask.pixels.insert(mask.pixels.end(), run.integer(0, total - std::ssize(mask.pixels)), present);
        present = !present;
    }
    if (std::ssize(mask.pixels) != total)
        json["runs"].refuse("recipe.mask-runs"_id, "they cover {} pixels of {}", mask.pixels.size(), total);
    return mask;
}

} // namespace

std::string recipeJson(const Recipe& recipe) {
    std::vector<JsonMember> members{{"tiling", jsonText(recipe.tiling)},
                                    {"width", jsonNumber(recipe.width)},
                                    {"height", jsonNumber(recipe.height)},
                                    {"algorithm", jsonText(recipe.algorithm)},
                                    {"seed", jsonText(std::to_string(recipe.seed))},
                                    {"braid", jsonNumber(recipe.braid)},
                                    {"ends", jsonText(recipe.ends)}};
    if (recipe.generator > 1)
        members.push_back({"generator_version", jsonNumber(recipe.generator)});
    if (!recipe.shape.empty())
        members.push_back({"shape", jsonText(recipe.shape)});
    if (recipe.mask)
        members.push_back({"mask", maskJson(*recipe.mask)});
    if (recipe.customTiling.graph)
        members.push_back({"custom_tiling", boardJson(*recipe.customTiling.graph)});
    return jsonObject(members, JsonLayout::indented);
}

Recipe readRecipe(Json json) {
    Recipe recipe;
    recipe.tiling = json["tiling"].text();
    recipe.width = static_cast<int>(json["width"].integer(1, maxCells));
    recipe.height = static_cast<int>(json["height"].integer(1, maxCells));
    recipe.algorithm = json["algorithm"].text();
    recipe.seed = json["seed"].unsigned64();
    const auto generator = json.find("generator_version");
    recipe.generator = generator ? static_cast<int>(generator->integer(1, INT32_MAX)) : 1;
    if (const auto braid = json.find("braid")) {
        recipe.braid = braid->number();
        if (recipe.braid < 0 || recipe.braid > 1)
            braid->refuse("recipe.share"_id, "must be from 0 to 1");
    }
    if (const auto ends = json.find("ends"))
        recipe.ends = ends->text();
    if (const auto shape = json.find("shape"))
        recipe.shape = shape->text();
    if (const auto mask = json.find("mask"))
        recipe.mask = readMask(*mask);
    if (const auto custom = json.find("custom_tiling"))
        recipe.customTiling.graph = std::make_shared<CellGraph>(readBoard(*custom));
    return recipe;
}

} // namespace roulis
