#include "core/level/pictures/picture_maze.h"

#include "core/base/text.h"
#include "core/level/pictures/engraved_maze.h"
#include "core/level/pictures/reveal_maze.h"
#include "core/maze/ends.h"

#include <algorithm>
#include <array>

namespace roulis {
namespace {

constexpr std::array pictureStyleTable{
    PictureStyle{"tone", "Tone", "The walls are close and heavy where the picture is dark.", toneMaze},
    PictureStyle{"flow", "Flow", "The passages follow the picture's contours, and swirl where it is plain.",
                 flowMaze},
    PictureStyle{"reveal", "Reveal", "Nothing shows until the solution fills the picture's dark shape.",
                 revealMaze},
};

} // namespace

std::span<const PictureStyle> pictureStyles() {
    return pictureStyleTable;
}

Result<void> checkPictureRecipe(const Recipe& recipe) {
    if (const auto style = findNamed(pictureStyles(), recipe.pictureStyle, "picture style"); !style)
        return style.failure();
    if (const auto rule = findNamed(endRules(), recipe.ends, "ends"); !rule)
        return rule.failure();
    if (std::min(recipe.width, recipe.height) < fewestPassages ||
        std::max(recipe.width, recipe.height) > mostPassages)
        return fail("picture.size"_id, "size {}x{}: a picture maze has from {} to {} passages each way",
                    recipe.width, recipe.height, fewestPassages, mostPassages);
    const GreyPicture& picture = *recipe.picture;
    if (std::min(picture.width, picture.height) < 1 ||
        std::max(picture.width, picture.height) > longestPictureSide ||
        std::ssize(picture.greys) != std::int64_t{picture.width} * picture.height)
        return fail("picture.pixels"_id,
                    "a recipe's picture has from 1 to {} pixels each way, and a grey for each",
                    longestPictureSide);
    return {};
}

glm::ivec2 passagesOf(const Recipe& recipe) {
    const Vec2 pixels(recipe.picture->width, recipe.picture->height);
    const double scale = std::min(recipe.width / pixels.x, recipe.height / pixels.y);
    return glm::max(glm::ivec2(pixels * scale + 0.5), fewestPassages);
}

Result<Level> pictureMaze(const Recipe& recipe, const Parameters& parameters, Progress* progress) {
    if (const auto checked = checkPictureRecipe(recipe); !checked)
        return checked.failure();
    const PictureStyle& style = **findNamed(pictureStyles(), recipe.pictureStyle, "picture style");
    Result<Level> level = style.make(recipe, passagesOf(recipe), progress);
    if (level) {
        level->parameters = parameters;
        level->recipe = recipe;
    }
    return level;
}

} // namespace roulis
