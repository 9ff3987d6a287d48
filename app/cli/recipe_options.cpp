#include "app/cli/recipe_options.h"

#include "app/files/user_files.h"
#include "app/masks/mask_input.h"
#include "app/masks/picture_input.h"
#include "core/base/text.h"
#include "core/level/files/tiling_file.h"

#include <algorithm>

namespace roulis::cli {
namespace {

Result<glm::ivec2> parseSize(std::string_view text) {
    const std::string lower = lowerCase(text);
    const std::vector<std::string_view> parts = split(lower, 'x');
    const auto width = parseUnsigned(parts.front());
    const auto height = parseUnsigned(parts.back());
    if (parts.size() != 2 || !width || !height)
        return fail("{} is not of the form WxH, such as 12x8", quote(text));
    if (*width > maxCells || *height > maxCells)
        return fail("{} is too large: a level has at most {} cells", quote(text), maxCells);
    return glm::ivec2(*width, *height);
}

Result<double> parseThreshold(std::string_view text) {
    Result<double> number = parseNumber(text);
    if (number && (*number < 0 || *number > 1))
        return fail("it must be from 0 to 1");
    return number;
}

MaskReading maskReadingFrom(const Arguments& arguments) {
    return {arguments.get("--threshold", parseThreshold), arguments.has("--invert"),
            !arguments.has("--no-fill")};
}

std::optional<Mask> maskFrom(const Arguments& arguments) {
    if (arguments.has("--mask"))
        return orFail(loadMaskFile(arguments.text("--mask"), maskReadingFrom(arguments)));
    return arguments.get("--text", [&](const std::string& words) {
        return arguments.has("--font") ? wordsMask(words, arguments.text("--font")) : wordsMask(words);
    });
}

void usePicture(const Arguments& arguments, Recipe& recipe) {
    for (const char* option : {"--tiling", "--tiling-file", "--algorithm", "--braid", "--bias", "--shape",
                               "--mask", "--text", "--outline", "--difficulty"})
        arguments.refuseTogether("--picture", option);
    if (arguments.has("--picture-style"))
        recipe.pictureStyle = arguments.text("--picture-style");
    recipe.picture =
        GreyPicture{1, 1, {0}}; // It stands in, so that bad usage is refused before the file is read.
    if (!arguments.has("--size"))
        fitSizeToMask(recipe);
    orBadUsage(checkRecipe(recipe));
    recipe.picture = orFail(loadGreyPicture(arguments.text("--picture")));
}

} // namespace

std::vector<Option> recipeOptions() {
    return {
        {"--tiling", "NAME", "The cells' pattern (default square; see 'list tilings')"},
        {"--tiling-file", "GRAPH", "Your own convex cells, as 'vertices' and 'cells' in the graph format"},
        {"--size", "WxH", "Cells across and up (default 8x8, or what suits the mask)"},
        {"--algorithm", "NAME", "How the doors are chosen (default wilson; see 'list algorithms')"},
        {"--seed", "N", "Any unsigned 64-bit number (default 0)"},
        {"--braid", "0..1", "The share of dead ends to turn into loops (default 0)"},
        {"--bias", "-1..1", "Long runs north and south (-1), or east and west (1) (default 0)"},
        {"--weave", "0..1", "Passages cross on bridges: the share of those that would fit (default 0)"},
        {"--floors", "N", "Floors that drops and lifts join, each of the given size (default 1)"},
        {"--surface", "NAME", "flat (default); cube, whose size is one face; or cylinder, round by up"},
        {"--shape", "NAME", "Cut the board to a built-in outline (see 'list shapes')"},
        {"--mask", "FILE",
         "Cut it to the shape in an image, or to text with '.' for a cell and '#' for none"},
        {"--threshold", "0..1", "The shape in --mask is what is darker than this, from black to white"},
        {"--invert", "", "Take what --mask would leave out", Option::Use::flag},
        {"--no-fill", "", "Do not fill what thin lines in --mask enclose", Option::Use::flag},
        {"--text", "WORDS", "Cut it to words"},
        {"--font", "FAMILY", "The font of --text (default DejaVu Sans)"},
        {"--outline", "STYLE", "cells (default), or smooth to clip the cells to the shape's true curve"},
        {"--picture", "IMAGE", "Make the maze look like a photograph or a drawing (default size 80x80)"},
        {"--picture-style", "STYLE", "tone (default), flow or reveal (see 'list picture-styles')"},
        {"--ends", "RULE", "Where start and goal go: farthest (default), border, opposite or centre"},
        {"--difficulty", "MIN..MAX", "Skip the seeds whose mazes score outside this range"},
    };
}

Recipe recipeFrom(const Arguments& arguments, Recipe recipe) {
    arguments.refuseTogether("--tiling", "--tiling-file");
    arguments.refuseTogether("--mask", "--text");
    arguments.refuseTogether("--mask", "--shape");
    arguments.refuseTogether("--text", "--shape");
    if (arguments.has("--picture-style") && !arguments.has("--picture"))
        throw Stop{ExitStatus::badUsage, "--picture-style needs --picture"};
    if (arguments.has("--font") && !arguments.has("--text"))
        throw Stop{ExitStatus::badUsage, "--font needs --text"};
    for (const char* option : {"--threshold", "--invert", "--no-fill"})
        if (arguments.has(option) && !arguments.has("--mask"))
            throw Stop{ExitStatus::badUsage, fmt::format("{} needs --mask", option)};
    for (const auto& [option, name] : {std::pair{"--tiling", &recipe.tiling},
                                       {"--algorithm", &recipe.algorithm},
                                       {"--shape", &recipe.shape},
                                       {"--outline", &recipe.outline},
                                       {"--surface", &recipe.surface},
                                       {"--ends", &recipe.ends}})
        if (arguments.has(option))
            *name = arguments.text(option);
    if (const auto size = arguments.get("--size", parseSize)) {
        recipe.width = size->x;
        recipe.height = size->y;
    }
    recipe.seed = arguments.get("--seed", parseUnsigned).value_or(recipe.seed);
    recipe.braid = arguments.get("--braid", parseNumber).value_or(recipe.braid);
    recipe.bias = arguments.get("--bias", parseNumber).value_or(recipe.bias);
    recipe.weave = arguments.get("--weave", parseNumber).value_or(recipe.weave);
    if (const auto floors = arguments.get("--floors", parseUnsigned))
        recipe.floors = static_cast<int>(std::min<std::uint64_t>(*floors, INT32_MAX));
    if (recipe.surface == "cylinder" && !arguments.has("--ends")) // A puzzle box is entered at one rim.
        recipe.ends = "opposite";
    if (arguments.has("--picture")) {
        usePicture(arguments, recipe);
        return recipe;
    }
    orBadUsage(checkRecipe(recipe)); // Before any file is read.

    if (arguments.has("--tiling-file")) {
        recipe.tiling = customTilingName;
        recipe.customTiling = orFail(readInput(arguments.text("--tiling-file"), parseTilingFile));
        if (arguments.has("--size"))
            warn("--size has no effect with --tiling-file");
    }
    recipe.mask = maskFrom(arguments);
    if (!arguments.has("--size"))
        fitSizeToMask(recipe);
    orFail(checkRecipe(recipe));
    return recipe;
}

LevelSeries::LevelSeries(const Arguments& arguments, const Recipe& recipe, const Parameters& parameters)
    : search_(recipe, parameters, arguments.get("--difficulty", parseDifficultyRange)),
      place_(arguments.has("--tiling-file") ? arguments.text("--tiling-file") : "") {}

Level LevelSeries::next(Progress* progress) {
    Notices notices;
    Result<Level> level = search_.next(progress, &notices);
    if (!level)
        throw Stop{ExitStatus::failed, level.failure(place_).value().message};
    if (notices != told_)
        std::ranges::for_each(notices, warn);
    told_ = std::move(notices);
    return std::move(*level);
}

} // namespace roulis::cli
