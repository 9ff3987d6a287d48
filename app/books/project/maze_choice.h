// From a plan to chapters of mazes that grow larger and harder, with no maze twice.
#pragma once

#include "app/books/project/book_project.h"

namespace roulis {

/// The first and the last, in cells, that suit the theme's readers on this paper. All of the recipe's
/// floors, or the faces of its cube, share the page.
std::pair<glm::ivec2, glm::ivec2> suitedSizes(const BookOptions& options, const Recipe& recipe = {});

/// The theme's mix at those sizes, or a dozen squares for worksheets.
MazePlan usualPlan(const BookOptions& options);

/// For a plan that has no files. The same plan gives the same mazes.
Result<std::vector<BookChapter>> chooseMazes(const BookOptions& options, const MazePlan& plan,
                                             Phrases& warnings, Progress* progress = nullptr);

/// The user's own levels, from the easiest. Only worksheets keep one that has no route.
Result<std::vector<BookChapter>> arrangeLevels(const BookOptions& options, std::vector<Level> levels,
                                               Phrases& warnings);

} // namespace roulis
