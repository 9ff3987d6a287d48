#include "core/level/making/reseed.h"

#include "core/level/making/generate.h"
#include "core/level/making/scatter.h"

namespace roulis {

Result<Level> reseeded(Level level, std::uint64_t seed) {
    level.parameters.seaSeed = seed;
    if (!level.recipe || level.edited || !level.props.empty() || !level.openEdges.empty() ||
        (!level.items.empty() && !level.scatter))
        return level;
    level.recipe->seed = seed;
    Result<Level> fresh = generateLevel(*level.recipe, level.parameters);
    if (fresh)
        fresh->times = level.times;
    if (fresh && level.scatter) {
        level.scatter->seed = seed;
        scatterItems(*fresh, *level.scatter);
    }
    return fresh;
}

} // namespace roulis
