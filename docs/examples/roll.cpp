#include "core/game/world/step.h"
#include "core/level/making/generate.h"

int main() {
    using namespace roulis;
    const Result<Level> level = generateLevel({.tiling = "hex", .width = 6, .height = 6, .seed = 7});
    if (!level) {
        fmt::print(stderr, "{}\n", level.error().message);
        return 1;
    }
    World world(*level);
    const Input east{quantiseTilt({10, 0}, level->parameters.maxTiltDegrees)};
    for (int tick = 0; tick < ticksPerSecond; ++tick)
        step(world, east);
    const Vec2 marble = world.ball().position;
    fmt::print("After {} s the marble is at ({:.3f}, {:.3f})\n", world.seconds(), marble.x, marble.y);
}
