#include "core/game/pilot/proof.h"
#include "core/net/client/playback.h"
#include "tests/core/net/seeded_network.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using namespace scenes;

Steer replaying(std::vector<Input> inputs) {
    return [inputs = std::move(inputs)](const Race& race, std::size_t /*seat*/) {
        return race.tick() < std::ssize(inputs) ? inputs[race.tick()] : Input{};
    };
}

/// Races the autopilot's inputs, expects its time, and returns the corrections on the way.
Corrections raceTheProof(const Level& level, LinkQuality quality, std::uint64_t seed,
                         int ticksPerAdvance = 1) {
    const std::vector<Input> inputs = prove(level).inputs;
    SeededNetwork network(serving(level, 2), seed);
    Terminal& player = network.addPlayer("Ada", quality);
    player.steer = replaying(inputs);
    player.ticksPerAdvance = ticksPerAdvance;
    network.addBot("Rival", quality);
    network.runUntil([&] { return player.hasResults(); }, 300);
    EXPECT_EQ(player.race().results()->finishTicks[*player.race().seat()], std::ssize(inputs))
        << "seed " << seed;
    return player.race().corrections();
}

TEST(Feel, OverAPoorLinkTheSameInputsGiveTheSameTimeWithNoVisibleCorrection) {
    Corrections all;
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        const Corrections race = raceTheProof(generated({.seed = seed}), poorLink, seed);
        all = {all.count + race.count, all.noticeable + race.noticeable, std::max(all.largest, race.largest)};
    }
    fmt::print("{} corrections, {} of a tenth of the radius or more, the largest {}\n", all.count,
               all.noticeable, all.largest);
    EXPECT_GT(all.count, 10'000);
    EXPECT_LT(all.noticeable, all.count / 100);
}

TEST(Feel, AtSeaTooThePredictionIsExact) {
    SeededNetwork network(serving(generated({.width = 5, .height = 5}, {.scene = Scene::sea}), 2));
    Terminal& player = network.addBot("Ada", poorLink);
    network.addBot("Rival", poorLink);
    network.runUntil([&] { return player.hasResults(); });
    EXPECT_THAT(player.race().results()->finishTicks, testing::Each(testing::Optional(testing::_)));
    EXPECT_GT(player.race().corrections().count, 50);
    EXPECT_EQ(player.race().corrections().largest, 0);
}

TEST(Feel, AWindowAtEightFramesASecondLosesNoInputEither) {
    EXPECT_EQ(raceTheProof(generated({.seed = 1}), {150, 30, 0}, 1, 15).noticeable, 0);
}

TEST(Feel, TheMarbleAnswersInTheTickOfItsInput) {
    SeededNetwork network(serving(openRoom(9, 9), 1));
    Terminal& player = network.addPlayer("Ada", poorLink);
    network.run(countdownTicks + 2 * ticksPerSecond);
    const Race& shown = player.race().prediction()->race();
    const Vec3 before = shown.position(0);
    player.steer = [](const Race& /*race*/, std::size_t /*seat*/) { return Input{{1000, 0}}; };
    const std::int64_t tick = shown.tick();
    network.runUntil([&] { return shown.tick() > tick; }, 1);
    EXPECT_GT(shown.position(0).x, before.x);
    EXPECT_EQ(player.race().confirmed().race().position(0), before);
}

TEST(Feel, LostInputIsCorrectedWithoutAJumpAndTheCorrectionFades) {
    const auto course = std::make_shared<Course>(openRoom(9, 9));
    ConfirmedRace confirmed(Race(course, RaceKind::ghosts, 1));
    Prediction prediction(confirmed.race(), 0);
    for (int tick = 0; tick < 40; ++tick)
        prediction.play({{1500, 0}});
    const Vec3 shown = prediction.race().position(0);

    must(confirmed.add({.seats = {{InputRun(10)}}}));
    must(confirmed.catchUp(10));
    const double correction = prediction.reconcile(confirmed);
    World truth(course);
    for (int tick = 0; tick < 40; ++tick)
        step(truth, tick < 10 ? Input{} : Input{{1500, 0}});
    EXPECT_EQ(hashBoard(prediction.race().seat(0)), hashWorld(truth));
    EXPECT_NEAR(correction, shown.x - truth.ball().position.x, 1e-12);
    EXPECT_GT(correction, 0.1);
    EXPECT_NEAR(distance(prediction.race().position(0) + prediction.offset(0), shown), 0, 1e-12);
    for (int tick = 0; tick < ticksPerSecond / 10; ++tick)
        prediction.play({});
    EXPECT_LT(length(prediction.offset(0)), correction / 15);
}

TEST(Feel, RivalsMoveEvenlyOverAPoorLink) {
    SeededNetwork network(serving(generated({.width = 12, .height = 12}), 2));
    network.addBot("Rival", poorLink);
    Terminal& player = network.addBot("Ada", poorLink);
    network.runUntil([&] { return player.client->race() != nullptr; });
    Playback playback(player.race().confirmed().race());
    int frames = 0;
    int uneven = 0;
    for (double shownTick = 0; !player.hasResults(); network.run(2)) {
        playback.advance(2, player.race().confirmed());
        const double before =
            std::exchange(shownTick, static_cast<double>(playback.race().tick()) - 1 + playback.share());
        const double stride = shownTick - before;
        if (shownTick < ticksPerSecond)
            continue;
        ASSERT_GE(stride, 0);
        ASSERT_EQ(playback.previous().tick() + 1, playback.race().tick());
        ++frames;
        uneven += std::abs(stride - 2) > 0.7 ? 1 : 0;
    }
    EXPECT_GT(frames, 1000);
    EXPECT_LT(uneven, frames / 20);
}

TEST(Feel, EightWildPlayersCostEachUnderTenKilobytesASecond) {
    Level level = generated({.width = 20, .height = 20});
    level.times.limit = 20;
    SeededNetwork network(serving(level, 8));
    Random random(1);
    Terminal* last = nullptr;
    for (int player = 0; player < 8; ++player) {
        last = &network.addPlayer("Ada", poorLink);
        last->steer = [&](const Race& /*race*/, std::size_t /*seat*/) {
            return Input{quantiseTilt(Vec2(random.below(2), random.below(2)) * 30.0 - 15.0, 15)};
        };
    }
    network.run(countdownTicks + 2 * ticksPerSecond);
    last->bytesHeard = 0;
    network.run(15 * ticksPerSecond);
    EXPECT_GT(last->race().confirmed().race().tick(), 15 * ticksPerSecond);
    EXPECT_LT(last->bytesHeard / 15, 10'000);
}

} // namespace
} // namespace roulis
