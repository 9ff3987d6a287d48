// Levels that are not flat, for tests, golden hashes and sweeps.
#pragma once

#include "core/level/making/generate.h"
#include "core/level/making/scatter.h"

#include <array>

namespace roulis::scenes {

constexpr std::array<std::string_view, 4> sheetForms{"weave", "floors", "cube", "cylinder"};

/// A small one of that form. The seed also chooses among the tilings that the form allows.
inline Recipe sheetRecipe(std::string_view form, std::uint64_t seed) {
    const char* const tiling = std::array{"square", "hex", "square", "triangle"}[seed % 4];
    if (form == "weave")
        return {
            .tiling = seed % 2 == 0 ? "square" : "hex", .width = 8, .height = 8, .seed = seed, .weave = 1};
    if (form == "floors")
        return {.tiling = tiling,
                .width = 6,
                .height = 5,
                .seed = seed,
                .floors = 2 + static_cast<int>(seed % 3)};
    if (form == "cube")
        return {.width = 2 + static_cast<int>(seed % 3),
                .height = 2 + static_cast<int>(seed % 3),
                .seed = seed,
                .surface = "cube"};
    return {.tiling = tiling, .width = 8, .height = 6, .seed = seed, .surface = "cylinder"};
}

/// Some are braided, and two in three have items.
inline Level sheetLevel(std::string_view form, std::uint64_t seed) {
    Recipe recipe = sheetRecipe(form, seed);
    recipe.braid = seed % 5 == 4 ? 0.6 : 0;
    Level level = generateLevel(recipe).value();
    if (seed % 3 != 0)
        scatterItems(level, {seed});
    return level;
}

} // namespace roulis::scenes
