#include "core/level/generate.h"

#include "core/base/text.h"
#include "core/maze/generators/generators.h"
#include "core/maze/routes.h"
#include "core/maze/tilings/tilings.h"

namespace roulis {

Result<void> checkRecipe(const Recipe& recipe) {
    if (const auto tiling = findNamed(tilings(), recipe.tiling, "tiling"); !tiling)
        return tiling.failure();
    if (const auto generator = findNamed(generators(), recipe.algorithm, "algorithm"); !generator)
        return generator.failure();
    if (recipe.width < 1 || recipe.height < 1)
        return fail("size {}x{}: the width and the height must be at least 1", recipe.width, recipe.height);
    if (std::int64_t{recipe.width} * recipe.height > maxCells)
        return fail("size {}x{}: a level has at most {} cells", recipe.width, recipe.height, maxCells);
    return {};
}

Result<Level> generateLevel(const Recipe& recipe, const Parameters& parameters, Progress* progress) {
    if (const auto checked = checkRecipe(recipe); !checked)
        return checked.failure();
    const Tiling& tiling = **findNamed(tilings(), recipe.tiling, "tiling");
    const Generator& generator = **findNamed(generators(), recipe.algorithm, "algorithm");

    Maze maze(std::make_shared<CellGraph>(*tiling.make({recipe.width, recipe.height, recipe.seed})));
    if (!keepGoing(progress, 0.4))
        return cancelled();
    Random random(recipe.seed);
    generator.carve(maze, random);
    if (!keepGoing(progress, 0.8))
        return cancelled();

    const CellId one = farthestCell(distancesFrom(maze, CellId{0}));
    const CellId other = farthestCell(distancesFrom(maze, one));
    return Level{std::move(maze), std::min(one, other), {std::max(one, other)}, parameters, recipe};
}

} // namespace roulis
