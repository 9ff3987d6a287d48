#include "core/game/world/race.h"
#include "core/game/world/scenarios.h"
#include "core/math/random.h"
#include "tests/scenes/play.h"

#include <gtest/gtest.h>

namespace roulis {
namespace {

using namespace scenes;

/// A marble on an endless floor, for one tick.
class FreeMarble final : public RollingBall {
public:
    FreeMarble(Vec2 position, Vec2 velocity, double mass, double restitution)
        : ball_{position, velocity}, constants_{mass, 0, restitution, Bounce::slide, 1e6} {}

    Ball& ball() override { return ball_; }
    const RollingConstants& constants() const override { return constants_; }
    double secondsToEvent() override { return secondsLeft_; }
    bool advance(double seconds) override {
        ball_.position += ball_.velocity * seconds;
        return (secondsLeft_ -= seconds) > 0;
    }
    void halt() override { ADD_FAILURE() << "the events ran out"; }

private:
    Ball ball_;
    RollingConstants constants_;
    double secondsLeft_ = tickSeconds;
};

TEST(Contact, AnImpactKeepsMomentumAndScalesTheSpeedOfApproach) {
    Random random(1);
    for (int trial = 0; trial < 1000; ++trial) {
        const double mass = random.between(0.1, 10);
        const double restitution = random.between(0.05, 1);
        const Vec2 velocity{random.between(200, 500), 0}; // It would be past the other by the tick's end.
        const double aside = random.between(-0.55, 0.55);
        FreeMarble moving({-1, aside}, velocity, mass, restitution);
        FreeMarble still({0, 0}, {0, 0}, 1, restitution);
        MarblePairs solid;
        ASSERT_EQ(rollTogether(std::vector<RollingBall*>{&moving, &still}, 0.3, solid).size(), 1);

        const Vec2 normal = Vec2(std::sqrt(0.36 - aside * aside), -aside) / 0.6;
        const Vec2 expected = normal * (dot(velocity, normal) * (1 + restitution) * mass / (mass + 1));
        ASSERT_LT(distance(still.ball().velocity, expected), 1e-8);
        ASSERT_LT(distance(moving.ball().velocity * mass + still.ball().velocity, velocity * mass), 1e-8);
    }
}

/// Under these rules all start in one place, as they do after a fall under any.
constexpr Rulebook withNoGrid{1};

Race contactRace(Level level, std::size_t seats, Rulebook rulebook = {}) {
    level.times.limit = 1000;
    return {std::make_shared<Course>(std::move(level), rulebook), RaceKind::contact, seats};
}

void holdInputs(Race& race, const std::vector<Input>& inputs, int ticks) {
    for (; ticks > 0; --ticks)
        race.step(inputs);
}

constexpr Input east{{1500, 0}};
constexpr Input west{{-1500, 0}};

TEST(Contact, MarblesCollideOnlyOnceTheyHaveParted) {
    for (const RaceKind kind : {RaceKind::ghosts, RaceKind::contact}) {
        Race race(std::make_shared<Course>(openRoom(30, 1), withNoGrid), kind, 2);
        holdInputs(race, {east, {}}, 90);
        EXPECT_EQ(race.position(1).x, 0.5) << "they started in one place";
        holdInputs(race, {west, west}, 600);
        EXPECT_NEAR(race.position(1).x, 0.35, 1e-3);
        EXPECT_NEAR(race.position(0).x, kind == RaceKind::contact ? 0.95 : 0.35, 1e-3);
    }
}

TEST(Contact, AMarbleThatComesBackOnTopOfAnotherPassesThroughItUntilTheyPart) {
    Level level = openRoom(30, 1);
    level.items = {makeItem(ItemKind::hole, {3.5, 0.5})};
    Race race = contactRace(level, 2, withNoGrid);
    while (race.seat(0).player().falls == 0)
        race.step(std::vector{east, Input{}});
    holdInputs(race, {{}, {}}, 2 * sinkingTicks);
    EXPECT_EQ(race.position(0), race.position(1));
    holdInputs(race, {{}, east}, 70);
    EXPECT_EQ(race.position(0).x, 0.5);
    holdInputs(race, {west, west}, 600);
    EXPECT_NEAR(race.position(1).x - race.position(0).x, 0.6, 1e-3);
}

TEST(Contact, AQueueAgainstAWallRestsAndLeavesAgain) {
    Race race = contactRace(openRoom(60, 1), 8, withNoGrid);
    std::vector<Input> inputs(8);
    for (Input& input : inputs) {
        input = east;
        holdInputs(race, inputs, 70);
    }
    holdInputs(race, std::vector(8, west), 2400);
    const Race before = race;
    holdInputs(race, std::vector(8, west), 120);
    for (std::size_t seat = 0; seat < 8; ++seat) {
        EXPECT_NEAR(race.position(seat).x, 0.35 + 0.6 * static_cast<double>(7 - seat), 0.02);
        EXPECT_LT(distance(race.position(seat), before.position(seat)), 0.01);
    }
    holdInputs(race, std::vector(8, east), 120);
    EXPECT_GT(race.position(7).x, 2);
}

TEST(Contact, InAnyScrumNoMarbleEntersAWallOrAnother) {
    Random random(2);
    for (const char* tiling : {"square", "hex", "triangle", "voronoi"}) {
        for (const Parameters& parameters :
             {Parameters{}, Parameters{.gravity = 400, .friction = 0, .restitution = 2, .maxSpeed = 500}}) {
            Level level = generated({.tiling = tiling, .width = 4, .height = 4, .braid = 1}, parameters);
            level.goals.clear();
            Race race = contactRace(level, 8);
            std::vector<Input> inputs(8);
            MarblePairs parted;
            for (int tick = 0; tick < 2400; ++tick) {
                if (tick % 10 == 0)
                    inputs[random.below(8)].tilt =
                        quantiseTilt(Vec2(random.below(31), random.below(31)) - 15.0, 15);
                race.step(inputs);
                for (std::size_t pair = 0; pair < 64; ++pair) {
                    const double gap = distance(race.position(pair / 8), race.position(pair % 8)) - 0.6;
                    if (race.tick() <= std::max(race.seat(pair / 8).player().releaseTick,
                                                race.seat(pair % 8).player().releaseTick))
                        continue;
                    ASSERT_TRUE(gap > -1e-8 || !parted.has(pair / 8, pair % 8)) << tiling << " " << tick;
                    parted.set(pair / 8, pair % 8, parted.has(pair / 8, pair % 8) || gap >= 0);
                }
                ASSERT_GT(roomToWalls(soloWorld(race.seat(tick % 8))), -1e-8) << tiling << " " << tick;
            }
            EXPECT_GT(std::popcount(parted.bits()), 20);
        }
    }
}

} // namespace
} // namespace roulis
