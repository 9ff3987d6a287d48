#include "core/level/making/share_code.h"

#include "core/base/text.h"
#include "core/level/items/item_table.h"
#include "core/level/making/code_symbols.h"
#include "core/level/making/generate.h"
#include "core/level/making/scatter.h"
#include "core/level/model/level_hash.h"
#include "core/level/model/parameter_table.h"

#include <algorithm>

namespace roulis {
namespace {

/// The generator's version, tiling, width, height and seed. Pairs of key and value follow, for whatever is
/// not at its default; so the defaults, too, are part of a generator's version.
constexpr std::size_t fixedFields = 5;
constexpr std::string_view itemsPrefix = "items.";

class Fields {
public:
    template <class Value>
    void add(std::string_view key, const Value& value, const Value& usual) {
        if (value == usual)
            return;
        all.emplace_back(key);
        all.push_back(fmt::format("{}", value));
    }

    std::vector<std::string> all;
};

std::vector<std::string> fieldsOf(const Level& level) {
    const Recipe& recipe = *level.recipe;
    const Recipe usual;
    Fields fields{{std::to_string(recipe.generator), recipe.tiling, std::to_string(recipe.width),
                   std::to_string(recipe.height), std::to_string(recipe.seed)}};
    fields.add("algorithm", recipe.algorithm, usual.algorithm);
    fields.add("braid", recipe.braid, usual.braid);
    fields.add("ends", recipe.ends, usual.ends);
    fields.add("shape", recipe.shape, usual.shape);
    fields.add("outline", recipe.outline, usual.outline);
    fields.add("bias", recipe.bias, usual.bias);
    fields.add("weave", recipe.weave, usual.weave);
    fields.add("floors", recipe.floors, usual.floors);
    fields.add("surface", recipe.surface, usual.surface);
    for (const Parameter& row : parameterTable())
        if (row.name != "title")
            fields.add(row.name, describeValue(row.get(level.parameters)), describeValue(row.get({})));
    for (const TimeField& field : timeFields)
        fields.add(field.name, (level.times.*field.value).value_or(0), 0.0);
    if (const std::optional<Scatter>& scatter = level.scatter) {
        fields.add("items", scatter->bonuses, -1.0);
        fields.add("items.seed", scatter->seed, recipe.seed);
        for (const ScatterShare& share : scatterShares())
            fields.add(fmt::format("{}{}", itemsPrefix, share.name), *scatter.*share.value,
                       share.isExtra ? 0 : scatter->bonuses);
    }
    return fields.all;
}

struct Decoded {
    Recipe recipe;
    Parameters parameters;
    SetTimes times;
    std::string scatter; ///< As parseScatter() reads it.
};

Result<void> applyNumber(Decoded& decoded, const std::string& key, const std::string& value) {
    const Result<double> number = parseNumber(value);
    const auto time = findNamed<TimeField>(timeFields, key, "time");
    if (!number || (time && (*number < shortestSetSeconds || *number > longestSetSeconds)))
        return fail(say("code.out-of-range"_id, "{} is out of range", inQuotes(value)).at(key));
    if (time)
        decoded.times.*(*time)->value = *number;
    else if (key == "floors")
        decoded.recipe.floors = static_cast<int>(std::clamp(*number, 0.0, 1e6));
    else
        (key == "bias"    ? decoded.recipe.bias
         : key == "weave" ? decoded.recipe.weave
                          : decoded.recipe.braid) = *number;
    return {};
}

Result<void> apply(Decoded& decoded, const std::string& key, const std::string& value) {
    if (key == "algorithm")
        decoded.recipe.algorithm = value;
    else if (key == "ends")
        decoded.recipe.ends = value;
    else if (key == "shape")
        decoded.recipe.shape = value;
    else if (key == "outline")
        decoded.recipe.outline = value;
    else if (key == "surface")
        decoded.recipe.surface = value;
    else if (key == "items")
        decoded.scatter = value;
    else if (key.starts_with(itemsPrefix))
        decoded.scatter += fmt::format(",{}={}", key.substr(itemsPrefix.size()), value);
    else if (key == "braid" || key == "bias" || key == "weave" || key == "floors" ||
             findNamed<TimeField>(timeFields, key, "time"))
        return applyNumber(decoded, key, value);
    else
        return applySetting(decoded.parameters, key + "=" + value);
    return {};
}

Result<Decoded> decode(const std::vector<std::string>& fields) {
    const std::uint64_t version = parseUnsigned(fields[0]).value_or(0);
    if (version < 1 || version > generatorVersion)
        return fail("code.version"_id,
                    "the share code comes from another Roulis: its generator is version {}, and this one is "
                    "version {}",
                    inQuotes(fields[0]), generatorVersion);
    if (fields.size() < fixedFields || (fields.size() - fixedFields) % 2 != 0)
        return fail("code.incomplete"_id, "a part of the share code is missing");
    const auto side = [](const std::string& text) {
        return static_cast<int>(std::min<std::uint64_t>(parseUnsigned(text).value_or(0), maxCells + 1));
    };
    Decoded decoded{{.tiling = fields[1],
                     .width = side(fields[2]),
                     .height = side(fields[3]),
                     .seed = parseUnsigned(fields[4]).value_or(0),
                     .generator = static_cast<int>(version)}};
    for (std::size_t at = fixedFields; at < fields.size(); at += 2)
        if (const Result<void> applied = apply(decoded, fields[at], fields[at + 1]); !applied)
            return applied.failure();
    return decoded;
}

} // namespace

Result<std::string> shareCode(const Level& level, Progress* progress) {
    if (!level.recipe)
        return fail("code.not-generated"_id, "only a generated maze has a share code");
    if (level.recipe->picture)
        return fail("code.picture"_id,
                    "a picture maze has no share code, since a code cannot hold its picture");
    if (!level.recipe->isShareable())
        return fail("code.own-shape"_id, "a maze cut by a mask or made on your own tiling has no share code");
    std::string code = spellCode(fieldsOf(level));
    const Result<Level> again = levelFromCode(code, progress);
    if (!again)
        return again.failure();
    if (levelHash(*again) != levelHash(level))
        return fail("code.edited"_id, "a level that was edited after it was generated has no share code");
    return code;
}

Result<Level> levelFromCode(std::string_view code, Progress* progress) {
    const auto fields = readCode(code);
    if (!fields)
        return fields.failure();
    const Result<Decoded> decoded = decode(*fields);
    if (!decoded)
        return decoded.failure();
    Result<Level> level = generateLevel(decoded->recipe, decoded->parameters, progress);
    if (!level)
        return level;
    level->times = decoded->times;
    if (!decoded->scatter.empty()) {
        const Result<Scatter> scatter = parseScatter(decoded->scatter, decoded->recipe.seed);
        if (!scatter)
            return scatter.failure();
        scatterItems(*level, *scatter);
    }
    return level;
}

} // namespace roulis
