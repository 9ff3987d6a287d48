// One tick an iteration, for our marble and for Box2D's, in the same maze under the same tilts.
#include "core/game/world/step.h"
#include "core/level/making/generate.h"
#include "core/math/portable.h"
#include "core/math/random.h"

#include <benchmark/benchmark.h>
#include <box2d/box2d.h>

#include "core/level/model/sketched_level.h"
#include <algorithm>

namespace roulis::bench {
namespace {

constexpr int smallSide = 32;
constexpr std::size_t scriptTicks = 1 << 14;

Level squareMaze(int side) {
    Level level = generateLevel({.width = side, .height = side}).value();
    level.start = static_cast<CellId>(side / 2 * side + side / 2);
    return level;
}

/// A restless hand: twice a second it makes for a new steep tilt, so that no two ticks are alike.
std::vector<Tilt> tiltScript() {
    const double steepest = Parameters{}.maxTiltDegrees;
    Random random(1);
    std::vector<Tilt> tilts;
    for (Vec2 tilt{0}; tilts.size() < scriptTicks;) {
        const Vec2 wanted = portable::direction(random.between(0, 2 * pi)) * steepest;
        for (int tick = 0; tick < ticksPerSecond / 2; ++tick) {
            tilt = glm::mix(tilt, wanted, 0.08);
            tilts.push_back(quantiseTilt(tilt, steepest));
        }
    }
    return tilts;
}

template <class Tick>
void runScript(benchmark::State& state, Tick tick) {
    std::size_t ticks = 0;
    for ([[maybe_unused]] const auto iteration : state)
        tick(ticks++ % scriptTicks);
}

std::vector<Vec2> accelerationScript(const Parameters& parameters) {
    std::vector<Vec2> accelerations;
    for (const Tilt tilt : tiltScript())
        accelerations.push_back(slopeAcceleration(tilt, parameters.gravity));
    return accelerations;
}

void ballStep(benchmark::State& state) {
    const Level level = squareMaze(smallSide);
    const WallIndex walls(level.maze, level.parameters.contactDistance());
    const RollingConstants constants = rollingConstants(level.parameters);
    const std::vector<Vec2> accelerations = accelerationScript(level.parameters);
    Ball ball{.position = level.graph().anchor(level.start), .cell = level.start};
    RollListener listener;
    runScript(state, [&](std::size_t at) { rollBall(ball, accelerations[at], constants, walls, listener); });
    benchmark::DoNotOptimize(ball);
}

template <int side>
void worldStep(benchmark::State& state) {
    static const auto course = std::make_shared<const Course>(squareMaze(side));
    World world(course, {.sandbox = true});
    const std::vector<Tilt> tilts = tiltScript();
    runScript(state, [&](std::size_t at) { step(world, Input{tilts[at]}); });
    benchmark::DoNotOptimize(world);
}

/// The same maze as free walls, with every other wall bent into an arc.
void freeStep(benchmark::State& state) {
    Sketch sketch = sketchOf(squareMaze(smallSide));
    for (const EdgeId edge : sketch.lattice->graph().edges())
        sketch.bulges.push_back(index(edge) % 2 == 0 ? 0 : index(edge) % 4 == 1 ? 0.15 : -0.15);
    World world(std::make_shared<const Course>(levelFromSketch(sketch).value()), {.sandbox = true});
    const std::vector<Tilt> tilts = tiltScript();
    runScript(state, [&](std::size_t at) { step(world, Input{tilts[at]}); });
    benchmark::DoNotOptimize(world);
}

b2Vec2 toBox2d(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

/// Each straight run of walls as one edge.
void addMergedWalls(b2Body& board, const Maze& maze) {
    for (const int axis : {0, 1}) {
        std::vector<std::pair<double, double>> starts; // Across the axis, then along it.
        for (const EdgeId edge : maze.graph().edges())
            if (const Segment wall = maze.graph().segment(edge);
                !maze.isOpen(edge) && wall.from[axis] != wall.to[axis])
                starts.emplace_back(wall.from[1 - axis], std::min(wall.from[axis], wall.to[axis]));
        std::ranges::sort(starts);
        for (auto wall = starts.begin(); wall != starts.end();) {
            const auto [across, from] = *wall;
            double to = from;
            for (; wall != starts.end() && *wall == std::pair(across, to); ++wall)
                ++to;
            b2EdgeShape shape;
            shape.SetTwoSided(toBox2d(axis == 0 ? Vec2(from, across) : Vec2(across, from)),
                              toBox2d(axis == 0 ? Vec2(to, across) : Vec2(across, to)));
            board.CreateFixture(&shape, 0);
        }
    }
}

/// It is a bullet, which a marble must be if it is never to pass through a wall. All else is set for speed.
void box2dStep(benchmark::State& state) {
    const Level level = squareMaze(smallSide);
    const Parameters& parameters = level.parameters;
    b2World world({0, 0});
    world.SetAllowSleeping(false);
    world.SetAutoClearForces(false);
    b2BodyDef body;
    addMergedWalls(*world.CreateBody(&body), level.maze);

    body.type = b2_dynamicBody;
    body.bullet = true;
    body.fixedRotation = true;
    body.position = toBox2d(level.graph().anchor(level.start));
    body.linearDamping = static_cast<float>(parameters.friction / parameters.ballMass);
    b2CircleShape disc;
    disc.m_radius = static_cast<float>(parameters.contactDistance());
    b2FixtureDef fixture;
    fixture.shape = &disc;
    fixture.density = 1;
    fixture.friction = 0;
    fixture.restitution = static_cast<float>(parameters.restitution);
    world.CreateBody(&body)->CreateFixture(&fixture);

    const std::vector<Vec2> accelerations = accelerationScript(parameters);
    runScript(state, [&](std::size_t at) {
        world.SetGravity(toBox2d(accelerations[at]));
        world.Step(static_cast<float>(tickSeconds), 1, 1);
    });
}

BENCHMARK(ballStep)->Name("ball/step");
BENCHMARK(worldStep<smallSide>)->Name("world/step");
BENCHMARK(freeStep)->Name("free/step");
BENCHMARK(box2dStep)->Name("peer/box2d");
BENCHMARK(worldStep<1000>)->Name("tick/1000x1000");

} // namespace
} // namespace roulis::bench
