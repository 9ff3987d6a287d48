// What the libFuzzer targets share. A parser may refuse its input, but what it accepts must be usable.
#pragma once

#include "core/game/world/step.h"
#include "core/level/files/level_json.h"
#include "core/level/reach/checks.h"

#include <cstdlib>

namespace roulis::fuzzing {

inline std::string_view textOf(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

inline void require(bool holds) {
    if (!holds)
        std::abort();
}

/// It can be checked, played, saved, and read back as itself.
inline void use(const Level& level) {
    if (level.graph().cellCount() > 2000)
        return; // Large levels are slow, and have nothing more to show.
    checkLevel(level);
    World world(level);
    for (int tick = 0; tick < 12; ++tick)
        step(world, Input{{.x = 1000, .y = -700}});
    const std::string saved = levelJson(level);
    const Result<Level> reopened = parseLevel(saved);
    require(reopened && levelJson(*reopened) == saved);
}

} // namespace roulis::fuzzing
