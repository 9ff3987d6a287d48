// The options that describe a maze to generate.
#pragma once

#include "app/cli/command.h"
#include "core/level/making/seed_search.h"

namespace roulis::cli {

std::vector<Option> recipeOptions();

/// `recipe` holds the defaults. The result has passed checkRecipe().
Recipe recipeFrom(const Arguments& arguments, Recipe recipe = {});

/// The recipe's mazes from its seed up, without those that --difficulty rules out.
class LevelSeries {
public:
    LevelSeries(const Arguments& arguments, const Recipe& recipe, const Parameters& parameters);

    /// Prints the notices, unless the last maze had the same ones.
    Level next(Progress* progress = nullptr);

private:
    SeedSearch search_;
    std::string place_; ///< The file that errors are about, if any.
    Notices told_;
};

} // namespace roulis::cli
