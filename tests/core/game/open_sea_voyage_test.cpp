#include "core/game/pilot/proven_archipelago.h"
#include "core/game/records/sea_replay.h"
#include "core/game/records/sea_save.h"
#include "core/game/world/step.h"
#include "tests/scenes/open_sea.h"

#include "core/base/files.h"
#include <gmock/gmock.h>

namespace roulis {
namespace {

using namespace scenes;

using testing::HasSubstr;

constexpr double longestVoyageSeconds = 25 * 60;

SeaReplay recordedVoyage(BotVoyage& voyage, double seconds) {
    SeaReplay replay{voyage.world.sea.isles->seed, voyage.bots.size()};
    while (voyage.world.seconds() < seconds) {
        voyage.step();
        replay.record(voyage.world, voyage.inputs);
    }
    return replay;
}

std::string withChange(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

class WholeVoyage : public testing::TestWithParam<int> {};

// ROULIS_SWEEP=100 asks for that many seeds, of which one in twenty may fail.
TEST_P(WholeVoyage, TheBotsLightAllFive) {
    const char* asked = std::getenv("ROULIS_SWEEP");
    const int seeds = asked != nullptr ? std::atoi(asked) : 1;
    std::vector<double> minutes;
    int rescues = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        BotVoyage voyage(provenArchipelago(seed), GetParam());
        const World& world = voyage.world;
        while (!world.isOver() && world.seconds() < longestVoyageSeconds) {
            voyage.step();
            rescues += countEvents(world.events, Event::Kind::rescued);
            if (world.tick == 60 * ticksPerSecond) {
                EXPECT_NE(roamerOf(world, 0)->havenDeck, nobody)
                    << "not afloat after a minute, on seed " << seed;
            }
            if (world.tick % 60 == 0) {
                ASSERT_LT(deepestOverlap(world).metres, 0.03) << "seed " << seed << ", tick " << world.tick;
            }
        }
        if (countLit(world) == maxLighthouses && world.phase == Phase::won)
            minutes.push_back(world.seconds() / 60);
    }
    ASSERT_GE(std::ssize(minutes), seeds - seeds / 20);
    std::ranges::sort(minutes);
    if (asked != nullptr)
        fmt::print(
            "A crew of {} won {} of {}, in {:.1f} to {:.1f} minutes (median {:.1f}), with {} rescues.\n",
            GetParam(), minutes.size(), seeds, minutes.front(), minutes.back(), minutes[minutes.size() / 2],
            rescues);
}

INSTANTIATE_TEST_SUITE_P(Crews, WholeVoyage, testing::Values(1, 3, 8));

TEST(SeaCrossing, IsWonOnTheJettyInAnyWind) {
    for (const double wind : {0, 3, 8, 14, 20}) {
        const auto isles = std::make_shared<Archipelago>(
            makeCrossing({.windMetresPerSecond = wind, .seaSeed = static_cast<std::uint64_t>(wind)}));
        BotVoyage voyage(isles, 1);
        EXPECT_EQ(roamerOf(voyage.world, 0)->on, On::raft);
        while (!voyage.world.isOver() && voyage.world.seconds() < 120)
            voyage.step();
        EXPECT_EQ(voyage.world.phase, Phase::won) << wind;
        EXPECT_GT(voyage.world.seconds(), 20) << wind;
        EXPECT_LT(gapTo(isles->islands[0].fixtures[0].prism, roamerOf(voyage.world, 0)->position()).metres,
                  0.4);
    }
}

TEST(SeaSave, GoesOnBitForBitFromAnyMoment) {
    BotVoyage voyage(sampleArchipelago(), 3);
    for (const double seconds : {5, 40, 110, 170}) {
        recordedVoyage(voyage, seconds);
        const std::string text = seaSaveText(voyage.world);
        World resumed = parseSeaSave(text).value();
        EXPECT_EQ(seaSaveText(resumed), text);
        for (int tick = 0; tick < 10 * ticksPerSecond; ++tick) {
            voyage.step();
            step(resumed, voyage.inputs);
        }
        EXPECT_EQ(hashWorld(resumed), hashWorld(voyage.world)) << seconds;
    }
    EXPECT_EQ(countLit(voyage.world), 1U);
}

TEST(SeaSave, TheStoredOneResumesWhereItWas) {
    const World world = parseSeaSave(readFile("tests/fixtures/2/open-sea.json").value()).value();
    EXPECT_EQ(world.seconds(), 200);
    EXPECT_EQ(countLit(world), 1U);
    EXPECT_TRUE(isAtHelm(world, 0));
    EXPECT_EQ(countAboard(world, 0), 2);
    EXPECT_TRUE(std::ranges::count(world.sea.isles->islands[0].havens, roamerOf(world, 0)->haven) == 1);
}

TEST(SeaSave, NamesWhatIsWrongWithIt) {
    const std::string text = seaSaveText(openSeaWorld(sampleArchipelago()));
    const auto refusal = [](const std::string& changed) { return parseSeaSave(changed).error().message; };
    EXPECT_THAT(refusal(withChange(text, "\"deck\": -1", "\"deck\": 3")),
                HasSubstr("a raft that is not there"));
    EXPECT_THAT(refusal(withChange(text, "\"storm\": 0", "\"storm\": 1e30")), HasSubstr("storm"));
    EXPECT_THAT(refusal(withChange(text, "\"version\": 1", "\"version\": 9")), HasSubstr("version"));
    EXPECT_FALSE(parseSeaSave(text.substr(0, text.size() / 2)));
}

TEST(SeaReplay, ReadsBackVerifiesAndBetraysAChange) {
    BotVoyage voyage(sampleArchipelago(), 2);
    SeaReplay replay = recordedVoyage(voyage, 30.5);
    const std::string text = seaReplayText(replay);
    EXPECT_TRUE(isSeaReplay(text));
    EXPECT_TRUE(parseSeaReplay(text).value() == replay);
    EXPECT_EQ(hashWorld(verifySeaReplay(replay).value()), hashWorld(voyage.world));

    EXPECT_FALSE(parseSeaReplay(withChange(text, "\"crew\": 2", "\"crew\": 3")));
    EXPECT_FALSE(parseSeaReplay(text.substr(0, text.rfind('{'))));
    replay.inputs[1][130].tilt.x += 100;
    EXPECT_THAT(verifySeaReplay(replay).error().message, HasSubstr("after tick 120"));
}

} // namespace
} // namespace roulis
