// One world with many players.
#include "core/game/world/scenarios.h"
#include "tests/scenes/play.h"
#include "tests/scenes/random_play.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using namespace scenes;

std::vector<Input> nextInputs(std::vector<RandomHand>& hands) {
    std::vector<Input> inputs;
    for (RandomHand& hand : hands)
        inputs.push_back(hand.next());
    return inputs;
}

std::vector<RandomHand> handsFor(std::size_t seats) {
    std::vector<RandomHand> hands;
    for (std::size_t seat = 0; seat < seats; ++seat)
        hands.emplace_back(seat);
    return hands;
}

TEST(Scenarios, EachOfSeventyGhostsRunsAsItWouldAlone) {
    constexpr std::size_t seats = 70;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const auto course = std::make_shared<const Course>(randomLevel(seed));
        World race = raceWorld(course, seats, false);
        World last(course, {.marblesLoadRaft = false});
        for (std::vector<RandomHand> hands = handsFor(seats); race.tick < 400;) {
            const std::vector<Input> inputs = nextInputs(hands);
            step(race, inputs);
            step(last, inputs.back());
            ASSERT_EQ(hashBoard({race, seats - 1}), hashWorld(last)) << seed;
        }
        EXPECT_EQ(hashWorld(soloWorld({race, seats - 1})), hashWorld(last));
    }
}

TEST(Scenarios, TwelveMarblesThatHavePartedNeverOverlapAgain) {
    constexpr std::size_t seats = 12;
    Level level = openRoom(5, 5);
    level.times.limit = 60;
    World race = raceWorld(std::make_shared<Course>(level), seats, true);
    int solid = 0;
    for (std::vector<RandomHand> hands = handsFor(seats); race.tick < 1200;) {
        step(race, nextInputs(hands));
        const SeatView last(race, seats - 1);
        for (std::size_t other = 0; other + 1 < seats; ++other) {
            if (!race.solidPairs.has(other, seats - 1) || last.isOver() || SeatView(race, other).isOver())
                continue;
            ++solid;
            ASSERT_GT(distance(last.ball().position, SeatView(race, other).ball().position), 0.6 - 1e-6);
        }
    }
    EXPECT_GT(solid, 1000);
}

TEST(Scenarios, AWorldIsOverOnceItIsOverForEveryone) {
    World race = raceWorld(std::make_shared<Course>(openRoom(3, 1)), 2, false);
    const std::array inputs{Input{}, Input{{1500, 0}}};
    while (!SeatView(race, 1).isOver())
        step(race, inputs);
    const std::int64_t wonAt = race.tick;
    EXPECT_FALSE(race.isOver());
    while (!race.isOver())
        step(race, inputs);
    EXPECT_EQ(race.phase, Phase::won);
    EXPECT_EQ(SeatView(race, 0).phase(), Phase::outOfTime);
    EXPECT_EQ(SeatView(race, 1).tick(), wonAt);
}

} // namespace
} // namespace roulis
