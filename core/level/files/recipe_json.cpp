#include "core/level/files/recipe_json.h"

#include "core/base/text.h"
#include "core/level/files/board_json.h"
#include "core/level/files/picture_json.h"
#include "core/level/model/mesh.h"
#include "core/maze/sheets.h"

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
    std::vector<JsonMember> members{
        {"source", jsonText(sourceNames[static_cast<std::size_t>(mask.source)])},
        {"label", jsonText(mask.label)},
        {"width", jsonNumber(mask.width)},
        {"height", jsonNumber(mask.height)},
        {"runs", jsonArrayOf(runs, [](std::uint32_t run) { return std::to_string(run); })}};
    const auto strutJson = [](const Mask::Strut& strut) {
        return fmt::format("[{},{},{},{}]", strut.from.x, strut.from.y, strut.to.x, strut.to.y);
    };
    if (!mask.struts.empty())
        members.push_back({"struts", jsonArrayOf(mask.struts, strutJson)});
    return jsonObject(members, JsonLayout::indented);
}

std::vector<Mask::Strut> readStruts(Json json, const Mask& mask) {
    if (json.size() > maxMaskStruts)
        json.refuse("chain.too-long"_id, "this is past the limit of {} stretches", maxMaskStruts);
    std::vector<Mask::Strut> struts;
    for (const Json strut : json.elements()) {
        if (strut.size() != 4)
            strut.refuse("recipe.strut"_id, "expected [x, y, x, y], found a list of {}", strut.size());
        const auto pixel = [&](std::size_t at) {
            return glm::ivec2{strut.at(at).integer(0, mask.width - 1),
                              strut.at(at + 1).integer(0, mask.height - 1)};
        };
        struts.push_back({pixel(0), pixel(2)});
    }
    return struts;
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
    if (const auto struts = json.find("struts"))
        mask.struts = readStruts(*struts, mask);
    return mask;
}

} // namespace

int oldestFormatFor(const Recipe& recipe) {
    const bool hasStruts = recipe.mask && !recipe.mask->struts.empty();
    return hasStruts || recipe.picture || recipe.bias != 0 || !recipe.isFlat() ||
                   recipe.outline != Recipe{}.outline
               ? 2
               : 1;
}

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
    if (recipe.outline != Recipe{}.outline)
        members.push_back({"outline", jsonText(recipe.outline)});
    if (recipe.bias != 0)
        members.push_back({"bias", jsonNumber(recipe.bias)});
    if (recipe.weave != 0)
        members.push_back({"weave", jsonNumber(recipe.weave)});
    if (recipe.floors != 1)
        members.push_back({"floors", jsonNumber(recipe.floors)});
    if (recipe.surface != Recipe{}.surface)
        members.push_back({"surface", jsonText(recipe.surface)});
    if (recipe.mask)
        members.push_back({"mask", maskJson(*recipe.mask)});
    if (recipe.picture) {
        members.push_back({"picture", pictureJson(*recipe.picture)});
        members.push_back({"picture_style", jsonText(recipe.pictureStyle)});
    }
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
    if (const auto outline = json.find("outline"))
        recipe.outline = outline->text();
    if (const auto bias = json.find("bias"))
        recipe.bias = readNumber(*bias, -1, 1);
    if (const auto weave = json.find("weave"))
        recipe.weave = readNumber(*weave, 0, 1);
    if (const auto floors = json.find("floors"))
        recipe.floors = static_cast<int>(floors->integer(1, maxFloors));
    if (const auto surface = json.find("surface"))
        recipe.surface = surface->text();
    if (const auto mask = json.find("mask"))
        recipe.mask = readMask(*mask);
    if (const auto picture = json.find("picture")) {
        recipe.picture = readGreyPicture(*picture);
        recipe.pictureStyle = json["picture_style"].text();
    }
    if (const auto custom = json.find("custom_tiling"))
        recipe.customTiling.graph = std::make_shared<CellGraph>(readRooms(*custom));
    return recipe;
}

} // namespace roulis
