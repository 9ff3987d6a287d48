#include "tests/scenes/newcomer.h"

#include "core/game/world/step.h"
#include "core/level/reach/way.h"
#include "core/math/random.h"
#include "core/maze/routes.h"

namespace roulis::scenes {
namespace {

constexpr int lookingTicks = 240;
constexpr int reactionTicks = 30;
constexpr double cruisingSpeed = 2.2;
constexpr double aimErrorDegrees = 2.5;

std::optional<CellId> untriedNeighbour(const Level& level, CellId cell, const CellSet& tried) {
    for (const Border border : level.graph().borders(cell))
        if (level.maze.isOpen(border.edge) && !tried.contains(border.across))
            return border.across;
    return std::nullopt;
}

std::vector<CellId> walkWithWrongTurnings(const Level& level, Random& random) {
    std::vector<CellId> walk = solution(level);
    CellSet tried(level.graph().cellCount());
    for (const CellId cell : walk)
        tried.insert(cell);
    for (int made = 0, attempt = 0; made < 2 && attempt < 100; ++attempt) {
        const auto from = walk.begin() + random.below(walk.size() - 1);
        std::vector<CellId> way{*from};
        for (std::optional<CellId> next;
             way.size() <= 3 && (next = untriedNeighbour(level, way.back(), tried));) {
            tried.insert(*next);
            way.push_back(*next);
        }
        made += way.size() > 1 ? 1 : 0;
        std::vector<CellId> thereAndBack(way.begin(), way.end() - 1);
        thereAndBack.insert(thereAndBack.end(), way.rbegin(), way.rend() - 1);
        walk.insert(from, thereAndBack.begin(), thereAndBack.end());
    }
    return walk;
}

Vec2 justBeyondDoor(const Level& level, CellId from, CellId to) {
    const Vec2 door = level.graph().segment(doorBetween(level.maze, from, to)).middle();
    return door + (level.graph().anchor(to) - door) * 0.3;
}

/// From where it guesses that the marble is by now: through the next door of the walk, or back towards the
/// walk if the marble has strayed.
Vec2 headingFor(const Level& level, const Ball& seen, std::span<const CellId> walkAhead) {
    const Vec2 guess = seen.position + seen.velocity * (reactionTicks * tickSeconds);
    const CellId next = shortestRoute(level.maze, seen.cell, walkAhead.first(1)).at(1);
    const bool isThrough =
        next == walkAhead[0] && walkAhead.size() > 1 && level.graph().contains(next, guess);
    return normalize(
        (isThrough ? justBeyondDoor(level, next, walkAhead[1]) : justBeyondDoor(level, seen.cell, next)) -
        guess);
}

} // namespace

double newcomerSeconds(const Level& level, std::uint64_t seed) {
    Random random(seed);
    const std::vector<CellId> walk = walkWithWrongTurnings(level, random);
    World world(std::make_shared<Course>(level, 10 * timeLimitSeconds(level)));
    std::vector<Ball> history;
    std::size_t reached = 0;
    Vec2 hand{0};
    Vec2 wanted{0};
    while (!world.isOver()) {
        history.push_back(world.ball());
        if (world.tick >= lookingTicks && world.tick % 12 == 0) {
            const Ball& seen = history[world.tick - reactionTicks];
            for (std::size_t ahead = 1; ahead <= 3 && reached + ahead + 1 < walk.size(); ++ahead) {
                if (walk[reached + ahead] == seen.cell && seen.cell != walk[reached]) {
                    reached += ahead;
                    break;
                }
            }
            const Vec2 velocity =
                headingFor(level, seen, std::span(walk).subspan(reached + 1)) * cruisingSpeed;
            wanted = velocity * 4.5 - seen.velocity * 2.0;
            wanted.x += random.between(-aimErrorDegrees, aimErrorDegrees);
            wanted.y += random.between(-aimErrorDegrees, aimErrorDegrees);
        }
        hand += (wanted - hand) * 0.1;
        step(world, Input{quantiseTilt(hand, level.parameters.maxTiltDegrees)});
    }
    return world.phase == Phase::won ? world.seconds() : infinity;
}

} // namespace roulis::scenes
