// Perfect mazes that look like a picture, and the table of their styles.
#pragma once

#include "core/base/progress.h"
#include "core/level/model/level.h"

namespace roulis {

/// Along each side of a picture maze.
constexpr int fewestPassages = 6;
constexpr int mostPassages = 200;
constexpr int defaultPassages = 80;

/// A recipe keeps its picture, so a larger one is brought down to this first.
constexpr int longestPictureSide = 320;

struct PictureStyle {
    std::string_view name;
    std::string_view label;
    std::string_view help;
    Result<Level> (*make)(const Recipe& recipe, glm::ivec2 passages, Progress* progress);
};

std::span<const PictureStyle> pictureStyles();

/// For a recipe that has a picture. The picture takes the place of the tiling, the shape and the algorithm.
Result<void> checkPictureRecipe(const Recipe& recipe);

/// Across and up: the most that the recipe's size holds in the picture's own proportions.
glm::ivec2 passagesOf(const Recipe& recipe);

Result<Level> pictureMaze(const Recipe& recipe, const Parameters& parameters = {},
                          Progress* progress = nullptr);

} // namespace roulis
