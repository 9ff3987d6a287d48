#include "core/base/files.h"
#include "core/game/pilot/proof.h"
#include "core/game/records/score.h"
#include "core/game/world/race_standings.h"
#include "core/game/world/step.h"
#include "core/level/files/level_json.h"
#include "core/level/making/generate.h"
#include "core/level/making/scatter.h"
#include "core/level/reach/checks.h"
#include "core/level/reach/smooth_way.h"
#include "core/level/reach/tight_gaps.h"
#include "core/level/reach/way.h"
#include "core/math/portable.h"
#include "core/math/random.h"
#include "core/maze/convex.h"
#include "tests/scenes/sketches.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using namespace scenes;

using testing::HasSubstr;

/// ROULIS_SWEEP=1000 asks for that many.
int randomBoards(int usual) {
    const char* asked = std::getenv("ROULIS_SWEEP");
    return asked != nullptr ? std::atoi(asked) : usual;
}

Level boardWith(std::vector<Chain> walls, const Parameters& parameters = {}) {
    return levelFromSketch(sketchWith(std::move(walls)), parameters).value();
}

/// A wall across the board, with a gap of this width between the centre lines at y = 3.
Level boardWithGap(double width) {
    return boardWith({{{{4, 0}}, {{4, 3 - width / 2}}}, {{{4, 3 + width / 2}}, {{4, 6}}}});
}

/// A flood fill over the points of a fine grid that have this much room.
bool floodReachesGoal(const Sketch& sketch, double contactDistance, double room) {
    constexpr double pitch = 0.02;
    constexpr int side = 800;
    std::vector<bool> seen(std::size_t{side} * side);
    for (std::vector<glm::ivec2> open{glm::round((sketch.start + 3.0) / pitch)}; !open.empty();) {
        const glm::ivec2 at = open.back();
        open.pop_back();
        const Vec2 point = Vec2(at) * pitch - 3.0;
        if (seen[at.y * side + at.x])
            continue;
        seen[at.y * side + at.x] = true;
        if (roomInSketch(sketch, point, contactDistance) < room)
            continue;
        if (distance(point, sketch.goals[0]) < goalRadius - room)
            return true;
        for (const glm::ivec2 step : {glm::ivec2(1, 0), {0, 1}, {-1, 0}, {0, -1}})
            open.push_back(at + step);
    }
    return false;
}

TEST(FreeWalls, TheMarbleNeverEntersOneAndIsAlwaysInItsCell) {
    double deepest = 0;
    for (int seed = 0; seed < randomBoards(60); ++seed) {
        const Sketch sketch = randomSketch(seed);
        Parameters parameters;
        if (seed % 3 == 0) {
            parameters.friction = 0;
            parameters.gravity *= 4;
            parameters.restitution = seed % 2 == 0 ? 0 : 1.2;
        }
        parameters.bounce = seed % 5 == 0 ? Bounce{1} : Bounce{0};
        const Level level = levelFromSketch(sketch, parameters).value();
        World world(std::make_shared<Course>(level, 1e3), {.sandbox = true});
        ASSERT_EQ(world.ball().position, sketch.start);
        Random random(seed);
        Input input;
        while (world.seconds() < 15) {
            if (world.tick % 90 == 0)
                input.tilt = quantiseTilt(portable::direction(random.between(0, 2 * pi)) * 15.0, 15);
            step(world, input);
            const Ball& ball = world.ball();
            deepest = std::max(deepest, -roomInSketch(sketch, ball.position, parameters.contactDistance()));
            ASSERT_LT(deepest, 0.005) << "seed " << seed << ", tick " << world.tick;
            ASSERT_GT(depthInside(level.graph().polygon(ball.cell), ball.position), -1e-6) << "seed " << seed;
        }
    }
    if (randomBoards(0) > 0)
        fmt::print("The deepest overlap was {:.2g}.\n", deepest);
}

TEST(FreeWalls, TheProverAgreesWithAFloodFillAndTheWayKeepsClear) {
    std::array<int, 3> verdicts{};
    int borderline = 0;
    for (int seed = 0; seed < randomBoards(24); ++seed) {
        SCOPED_TRACE(seed);
        const Sketch sketch = randomSketch(seed);
        Level level = levelFromSketch(sketch).value();
        level.times.limit = 300;
        const double contact = level.parameters.contactDistance();
        const Proof proof = prove(level);
        ++verdicts.at(static_cast<std::size_t>(proof.verdict));
        // The grid misses a passage narrower than its pitch, so a second fill errs the other way.
        if (floodReachesGoal(sketch, contact, 0)) {
            EXPECT_TRUE(proof.isFinished()) << proof.message;
            const std::vector<Vec2> line = findWay(level).line;
            ASSERT_FALSE(line.empty());
            EXPECT_LE(distance(line.back(), sketch.goals[0]), goalRadius);
            for (const Vec2 point : resampled(line, 0.02))
                ASSERT_GT(roomInSketch(sketch, point, contact), -0.005);
        } else if (floodReachesGoal(sketch, contact, -0.015)) {
            ++borderline;
        } else {
            EXPECT_EQ(proof.verdict, Verdict::impossible) << proof.message;
        }
    }
    EXPECT_GT(verdicts[static_cast<std::size_t>(Verdict::finished)], 0);
    EXPECT_GT(verdicts[static_cast<std::size_t>(Verdict::impossible)], 0);
    if (randomBoards(0) > 0)
        fmt::print("{} finished, {} impossible and {} unknown. The fill could not decide {}.\n",
                   verdicts[static_cast<std::size_t>(Verdict::finished)],
                   verdicts[static_cast<std::size_t>(Verdict::impossible)],
                   verdicts[static_cast<std::size_t>(Verdict::unknown)], borderline);
}

TEST(FreeWalls, AMarbleRollsRoundAnArcWithNoRattleAndNoLossOfSpeed) {
    for (const double radius : {0.6, 1.0, 2.5}) {
        for (const double speed : {0.5, 3.0, 9.0}) {
            Sketch sketch{.outlines = {circleChain({0, 0}, radius)}, .start = {0, 0.35 - radius}};
            World world(levelFromSketch(sketch, {.friction = 0}).value(), {.sandbox = true});
            placeMarble(world, {sketch.start, {speed, 0}, world.ball().cell});
            while (world.seconds() < 10) {
                step(world, Input{});
                ASSERT_THAT(world.events, testing::IsEmpty()) << radius << ", " << speed;
                ASSERT_NEAR(length(world.ball().position), radius - 0.35, 0.004);
            }
            EXPECT_NEAR(length(world.ball().velocity), speed, 0.012 * speed) << radius;
        }
    }
}

TEST(FreeWalls, AFastMarbleGlidesFromAStraightWallOnToABendAndOffIt) {
    const Sketch stadium{.outlines = {{{{0, 0}}, {{6, 0}, 1}, {{6, 2}}, {{0, 2}, 1}}}, .start = {1, 0.35}};
    World world(levelFromSketch(stadium, {.friction = 0}).value(), {.sandbox = true});
    placeMarble(world, {stadium.start, {9, 0}, world.ball().cell});
    while (world.seconds() < 3.5) {
        step(world, Input{});
        ASSERT_THAT(world.events, testing::IsEmpty()) << world.tick;
        ASSERT_GT(roomInSketch(stadium, world.ball().position, 0.35), -1e-5);
    }
    EXPECT_NEAR(length(world.ball().velocity), 9, 0.1);
}

TEST(FreeWalls, AMarbleComesToRestInABowlAndInAWedge) {
    for (const Chain& trap :
         {Chain{{{0.2, 5}, 1}, {{3.8, 5}}}, Chain{{{0.5, 5.9}, 0.1}, {{2, 1}, 0.1}, {{3, 5.9}}}}) {
        Sketch sketch = sketchWith({trap});
        sketch.start = {1.5, 5.2};
        World world(levelFromSketch(sketch).value(), {.sandbox = true});
        while (world.seconds() < 30)
            step(world, Input{{0, -1500}});
        EXPECT_LT(length(world.ball().velocity), 0.01);
        EXPECT_LT(world.ball().position.y, 3.6);
    }
}

TEST(FreeWalls, AGoalIsADiscThatIsNotReachedThroughAWall) {
    World open(boardWith({}));
    while (!open.isOver())
        step(open, Input{{1500, 0}});
    EXPECT_EQ(open.phase, Phase::won);
    EXPECT_NEAR(open.ball().position.x, 7 - goalRadius, 1e-6);

    World walled(boardWith({{{{6.9, 0}}, {{6.9, 3}}}}, {.ballRadius = 0.1}));
    while (!walled.isOver())
        step(walled, Input{{1500, 0}});
    EXPECT_EQ(walled.phase, Phase::outOfTime);
}

TEST(FreeWalls, AGapIsJudgedByTheMarblesSizeAndTheWayGoesRoundOneThatIsTooTight) {
    EXPECT_TRUE(prove(boardWithGap(0.72)).isFinished());
    EXPECT_THAT(tightGaps(boardWithGap(0.72)), testing::IsEmpty());
    const Proof tight = prove(boardWithGap(0.68));
    EXPECT_EQ(tight.verdict, Verdict::impossible);
    EXPECT_THAT(tight.message, HasSubstr("too big to pass (4, 3)"));
    const std::vector<Segment> gaps = tightGaps(boardWithGap(0.68));
    ASSERT_EQ(gaps.size(), 1U);
    EXPECT_NEAR(gaps[0].length(), 0.58, 1e-9);

    const Level detour = boardWith({{{{4, 0}}, {{4, 0.7}}}, {{{4, 1.395}}, {{4, 5}}}});
    EXPECT_GT(lengthOf(findWay(detour).line), 10);
    EXPECT_TRUE(prove(detour).isFinished());
}

TEST(FreeWalls, TheWayIsStraightInTheOpenAndSmoothRoundWalls) {
    Sketch open = sketchWith({});
    open.goals = {{7, 4.3}};
    EXPECT_NEAR(lengthOf(findWay(levelFromSketch(open).value()).line), distance(open.start, open.goals[0]),
                0.01);
    const std::vector<Vec2> line =
        resampled(findWay(boardWith({{{{2, 0}}, {{2, 4}}}, {{{4, 6}}, {{4, 3}, 1}, {{6, 3}}}})).line, 0.1);
    for (std::size_t at = 2; at < line.size(); ++at)
        EXPECT_GT(dot(normalize(line[at] - line[at - 1]), normalize(line[at - 1] - line[at - 2])), 0.94)
            << at;
}

TEST(FreeWalls, PaintedSandSlowsTheMarbleOnlyInsideItsShape) {
    const auto ticksWithSandAt = [](Vec2 place) {
        Level level = boardWith({});
        level.items = {makeItem(ItemKind::sand, place)};
        level.items[0].shape = circleChain({0, 0}, 1);
        World world(level);
        while (!world.isOver())
            step(world, Input{{1500, 0}});
        return world.tick;
    };
    EXPECT_EQ(ticksWithSandAt({4, 2.05}), ticksWithSandAt({4, 5}));
    EXPECT_GT(ticksWithSandAt({4, 1.5}), ticksWithSandAt({4, 5}) + 20);
}

TEST(FreeWalls, AHoleThatPlugsTheWayIsNamedAndARampClearsAnArc) {
    Level plugged = boardWithGap(1);
    plugged.items = {makeItem(ItemKind::hole, {4, 3})};
    EXPECT_THAT(prove(plugged).message, HasSubstr("no way past the hole at (4, 3)"));
    EXPECT_THAT(findWay(plugged).line, testing::IsEmpty());

    Level leap = boardWith({{{{4, 0}, 0.1}, {{4, 6}}}});
    leap.items = {makeItem(ItemKind::ramp, {3, 1})};
    EXPECT_TRUE(prove(leap).isFinished());
}

TEST(FreeWalls, AGapThatTheWallsThicknessClosesIsNoRouteAndIsNamed) {
    const Level level = boardWith({{{{4, 0}}, {{4, 3}}}, {{{4, 3.04}}, {{4, 6}}}});
    EXPECT_THAT(findWay(level).line, testing::IsEmpty());
    EXPECT_THAT(prove(level).message, HasSubstr("too big to pass (4, 3.02)"));
}

TEST(FreeWalls, AGoalInsideAWallIsNamed) {
    const Level level = boardWith({{{{7, 0}}, {{7, 4}}}});
    EXPECT_EQ(checkLevel(level).at(0).message, "A goal is inside a wall, at (7, 1)");
    EXPECT_THAT(prove(level).message, HasSubstr("inside a wall"));
}

TEST(FreeWalls, ScatteredItemsLeaveAWayAndTheFiguresAreThoseOfTheDrawing) {
    for (int seed = 0; seed < 4; ++seed) {
        const Level plain =
            generateLevel({.width = 7, .height = 7, .seed = static_cast<std::uint64_t>(seed)}).value();
        Sketch sketch = sketchOf(plain);
        sketch.walls = {{{{{0, 0}}, {{1, 0}}}}};
        Level level = withSketch(plain, sketch).value();
        const Statistics drawn = measureLevel(level, findWay(level));
        const Statistics lattice = measureLevel(plain, findWay(plain));
        EXPECT_EQ(drawn.loops, 0U);
        EXPECT_NEAR(drawn.deadEnds, lattice.deadEnds, 0.3 * lattice.deadEnds);
        EXPECT_NEAR(drawn.difficulty, lattice.difficulty, 0.3 * lattice.difficulty);

        scatterItems(level, {3, 1, 1, 1, 1, 1, 1});
        EXPECT_TRUE(anyItem(level.items, &ItemTraits::swallows));
        EXPECT_THAT(checkLevel(level), testing::IsEmpty());
        EXPECT_TRUE(prove(level).isFinished()) << seed;
    }
}

TEST(FreeWalls, TheWoodenLabyrinthCanBeFinishedAndIsScoredByItsNumbers) {
    const Level level = parseLevel(readFile("resources/levels/labyrinth.roulis").value()).value();
    ASSERT_EQ(level.items.size(), 60U);
    EXPECT_THAT(checkLevel(level), testing::IsEmpty());
    const Proof proof = prove(level);
    ASSERT_TRUE(proof.isFinished()) << proof.message;
    World world(level);
    int score = 0;
    for (const Input& input : proof.inputs) {
        step(world, input);
        if (const auto hole = std::ranges::find(level.items, numberInReach(world), &Item::number);
            hole != level.items.end() && !world.isOver()) {
            for (const WallCurve& wall : level.drawn->curves)
                ASSERT_GT(distanceTo(wall.curve, Segment{SeatView(world).ball().position, hole->position}), 0)
                    << hole->number << " was reached through a wall";
        }
        score = std::max(score, numberInReach(world));
    }
    EXPECT_EQ(score, 60);
    EXPECT_NEAR(scoreOf(world.course, std::span(proof.inputs).first(proof.inputs.size() / 2)), 30, 6);
}

TEST(FreeWalls, RacersAreRankedByTheWayThatIsLeft) {
    Race race(std::make_shared<Course>(boardWith({{{{2, 0}}, {{2, 4}}}})), RaceKind::ghosts, 2);
    const RaceStandings standings(race);
    while (race.tick() < ticksPerSecond)
        race.step(std::vector<Input>{{{1500, 0}}, {{0, 1000}}});
    EXPECT_EQ(standings.of(race).front().seat, 1U);
}

} // namespace
} // namespace roulis
