#include "core/game/world.h"

#include "core/math/hash.h"

namespace roulis {

World::World(std::shared_ptr<const Course> playedCourse, Rules playedRules)
    : course(std::move(playedCourse)), rules(playedRules),
      phase(rules.countdownTicks > 0 ? Phase::ready : Phase::playing),
      countdownTicksLeft(rules.countdownTicks), board(create(Transform{})),
      marble(create(Transform{.parent = board}, Player{})) {
    placeMarble(*this, {.position = level().graph().anchor(level().start), .cell = level().start});
}

World::World(Level played, Rules playedRules)
    : World(std::make_shared<Course>(std::move(played)), playedRules) {}

void placeMarble(World& world, const Ball& ball) {
    world.set(world.marble, ball);
    world.get<Transform>(world.marble).local.position = {ball.position, world.level().parameters.ballRadius};
}

std::uint64_t hashWorld(const World& world) {
    Hash hash;
    hash.add(world.phase, world.tick);
    for (const auto [player, ball] : world.view<Player, Ball>())
        hash.add(player.seat, ball.position, ball.velocity, ball.cell);
    return hash.value();
}

} // namespace roulis
