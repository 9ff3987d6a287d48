#include "core/level/model/rulebook.h"

namespace roulis {

Rulebook readRulebook(Json version) {
    const auto number = static_cast<int>(version.integer(1, INT32_MAX));
    if (number > simulationVersion)
        version.refuse("replay.version"_id,
                       "played under simulation version {}, and this program has version {}", number,
                       simulationVersion);
    return {number};
}

} // namespace roulis
