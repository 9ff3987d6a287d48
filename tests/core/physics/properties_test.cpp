#include "core/math/portable.h"
#include "core/math/random.h"
#include "core/maze/tilings/tilings.h"
#include "tests/scenes/play.h"

#include <gtest/gtest.h>

namespace roulis {
namespace {

using namespace scenes;

Vec2 anyDirection(Random& random) {
    return portable::direction(random.between(0, 2 * pi));
}

Parameters wildParameters(Random& random, double mostRestitution) {
    return {.ballRadius = random.pick(std::array{0.01, 0.1, 0.3, 0.345}),
            .wallThickness = random.pick(std::array{0.001, 0.1}),
            .gravity = random.pick(std::array{0.0, 36.0, 10000.0}),
            .friction = random.pick(std::array{0.0, 1.5}),
            .restitution = mostRestitution * random.pick(std::array{0.0, 0.25, 0.5, random.unit(), 1.0}),
            .bounce = random.pick(std::array{Bounce::slide, Bounce::mirror}),
            .maxTiltDegrees = 45,
            .maxSpeed = 500};
}

/// A small maze on every tiling, and the sharp wedge.
std::vector<Level> boards(std::uint64_t seed) {
    std::vector<Level> levels{wedge(20)};
    for (const Tiling& tiling : tilings())
        levels.push_back(
            generated({.tiling = std::string(tiling.name), .width = 4, .height = 4, .seed = seed}));
    return levels;
}

/// Fails unless each straight stretch between events is clear of every wall, so nothing is passed through.
class PathWatcher final : public RollListener {
public:
    PathWatcher(const Level& level, Vec2 start) : level_(level), last_(start) {}

    void bounced(const Ball& ball, const Impact& /*impact*/) override { reach(ball); }
    bool entered(const Ball& ball) override {
        reach(ball);
        return true;
    }

    void reach(const Ball& ball) {
        const CellGraph& graph = level_.graph();
        const Vec2 nudged = ball.position + (graph.anchor(ball.cell) - ball.position) * 1e-7;
        strayed = strayed || !graph.contains(ball.cell, nudged);
        for (const EdgeId edge : graph.edges()) {
            if (level_.maze.isOpen(edge))
                continue;
            const Segment wall = graph.segment(edge);
            const double away = distanceBetween(wall, ball.position);
            overlap = std::max(overlap, level_.parameters.contactDistance() - away);
            // Sliding bends the path unseen, but never out of the convex cell, whose walls are its borders.
            if (away < distance(last_, ball.position))
                strayed = strayed || distanceBetween(wall, Segment{last_, ball.position}) == 0;
        }
        last_ = ball.position;
    }

    double overlap = 0;
    bool strayed = false;

private:
    const Level& level_;
    Vec2 last_;
};

TEST(AnyRoll, NeverOverlapsAWallOrPassesThroughOne) {
    Random random(1);
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        for (Level& level : boards(seed)) {
            level.parameters = wildParameters(random, 2);
            const WallIndex walls(level.maze, level.parameters.contactDistance());
            Ball ball{level.graph().anchor(level.start), Vec2(0), level.start};
            PathWatcher watcher(level, ball.position);
            Vec2 acceleration{0};
            for (int tick = 0; tick < 120; ++tick) {
                if (tick % 40 == 0) {
                    ball.velocity = anyDirection(random) * random.pick(std::array{5.0, 50.0, 500.0});
                    acceleration = anyDirection(random) * (level.parameters.gravity * 0.7);
                }
                rollBall(ball, acceleration, rollingConstants(level.parameters), walls, watcher);
                watcher.reach(ball);
                ASSERT_LE(length(ball.velocity), 500 + 1e-9);
            }
            const std::string name = level.recipe ? level.recipe->tiling : "wedge";
            ASSERT_LE(watcher.overlap, 1e-8) << name << ' ' << seed;
            ASSERT_FALSE(watcher.strayed) << name << ' ' << seed;
        }
    }
}

TEST(AnyRoll, StaysInASharpWedgeWhenFiredAtItsPoint) {
    Random random(2);
    for (int trial = 0; trial < 300; ++trial) {
        const Vec2 aim = portable::direction(pi + random.between(-0.2, 0.2));
        World world = sandbox(wedge(20, wildParameters(random, 2)), {7, 0}, aim * random.between(1, 500));
        for (int tick = 0; tick < 100; ++tick) {
            hold(world, {-45, 0}, 1);
            ASSERT_GE(roomToWalls(world), -1e-8) << trial;
            ASSERT_TRUE(world.level().graph().contains(CellId{0}, world.ball().position)) << trial;
        }
    }
}

TEST(AnyRoll, GainsNoEnergyFromImpactsUpToARestitutionOfOne) {
    Random random(3);
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        for (Level& level : boards(seed)) {
            level.parameters = wildParameters(random, 1);
            const Vec2 tilt = anyDirection(random) * 30.0;
            World world = sandbox(level, level.graph().anchor(level.start),
                                  anyDirection(random) * random.between(0, 500));
            for (int tick = 0; tick < 200; ++tick) {
                const Vec2 before = world.ball().velocity;
                hold(world, tilt, 1);
                const double unhindered = length(before + world.player().acceleration * tickSeconds);
                ASSERT_LE(length(world.ball().velocity), unhindered * (1 + 1e-12)) << seed;
            }
        }
    }
}

TEST(HeldInACorner, TheMarbleRestsWithoutJitterAndLeavesWhenTheTiltReverses) {
    Random random(4);
    for (const double corner : {20.0, 60.0, 90.0, 120.0, 150.0}) {
        for (int trial = 0; trial < 24; ++trial) {
            const Parameters parameters{.restitution = std::array{0.0, 0.3, 0.8, 0.95}[trial % 4],
                                        .bounce = trial % 8 < 4 ? Bounce::slide : Bounce::mirror};
            const double lean = trial < 8 ? 0 : random.between(-0.6, 0.6) * (90 - corner / 2);
            const Vec2 into = portable::direction((180 + lean) * radiansPerDegree) * 15.0;
            const Vec2 seat{parameters.contactDistance() / std::sin(corner / 2 * radiansPerDegree), 0};
            World world = sandbox(wedge(corner, parameters), seat + Vec2(1, 0.05));
            hold(world, into, 1080);
            for (int tick = 0; tick < 120; ++tick) {
                ASSERT_TRUE(hold(world, into, 1).empty()) << corner << ' ' << trial;
                ASSERT_LT(distance(world.ball().position, seat), 1e-9) << corner << ' ' << trial;
                ASSERT_LT(length(world.ball().velocity), 1e-9) << corner << ' ' << trial;
            }
            hold(world, -into, 50);
            EXPECT_GT(distance(world.ball().position, seat), 0.3) << corner << ' ' << trial;
        }
    }
}

TEST(HeldOnAnyBoard, TheMarbleRestsOrCreepsButNeverJitters) {
    Random random(5);
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        for (Level& level : boards(seed)) {
            level.parameters.restitution = random.pick(std::array{0.0, 0.3, 0.95});
            level.parameters.bounce = random.pick(std::array{Bounce::slide, Bounce::mirror});
            World world = sandbox(level, level.graph().anchor(level.start));
            const Vec2 tilt = anyDirection(random) * 15.0;
            hold(world, tilt, 120 * 120);
            // Along a wall that is almost square to the slope, it may still be on its slow way down.
            const Vec2 creep = world.ball().velocity * tickSeconds;
            for (int tick = 0; tick < 20; ++tick) {
                const Vec2 expected = world.ball().position + creep;
                hold(world, tilt, 1);
                ASSERT_LT(distance(world.ball().position, expected), 1e-8)
                    << (level.recipe ? level.recipe->tiling : "wedge") << ' ' << seed;
            }
        }
    }
}

TEST(AMarbleThatExactlyFits, EndsEveryStep) {
    World world = sandbox(openRoom(6, 1, {.ballRadius = 0.45, .restitution = 2}), {0.5, 0.5}, {3, 40});
    hold(world, {10, 10}, 240);
    EXPECT_GE(roomToWalls(world), -1e-8);
}

} // namespace
} // namespace roulis
