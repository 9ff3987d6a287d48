#include "core/base/files.h"
#include "core/game/modes/endless_run.h"
#include "core/game/modes/pack.h"
#include "core/game/records/records.h"
#include "core/game/records/score.h"
#include "core/game/world/step.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using namespace scenes;

Pack packWithACove() {
    const Level hall = openRoom(4, 1);
    return {.levels = {{hall, "One"}, {hall, "Cove"}, {hall, "Cove"}, {hall, "Two"}},
            .bonuses = {{"Cove", {.pearls = 3, .golds = 1}}}};
}

TEST(Rewards, PearlsAndTheBadgeAddUpOverRunsAndCopies) {
    Records here;
    Records there;
    recordLevel(here, 7, {.ticks = 100, .medal = Medal::gold, .pearls = {0}});
    EXPECT_FALSE(recordLevel(here, 7, {.ticks = 900, .pearls = {0, 4}, .noFall = true}));
    recordLevel(there, 7, {.ticks = 90, .pearls = {5}});
    recordLevel(there, 8, {.ticks = 50, .medal = Medal::bronze});
    there.endlessScore = 1200;
    there.dailyDays = {20'000};

    const Records both = merge(here, there);
    EXPECT_EQ(both, merge(there, here));
    EXPECT_EQ(both.levels.at(7), (LevelRecord{90, Medal::gold, false, {0, 4, 5}, true}));
    EXPECT_EQ(earningsOf(both), (Earnings{3, 2, 1, 1}));
    EXPECT_EQ(earningsOf(both, std::array<std::uint64_t, 2>{8, 9}), (Earnings{.medals = 1}));
    EXPECT_EQ(must(parseRecords(recordsJson(both))), both);
    EXPECT_EQ(must(parseRecords(must(readFile("tests/fixtures/2/progress.json")))), both);
}

TEST(Rewards, ProgressAndPacksStayInVersionOneUntilTheyNeedMore) {
    Records records = must(parseRecords(must(readFile("tests/fixtures/1/progress.json"))));
    EXPECT_THAT(recordsJson(records), testing::HasSubstr("\"version\": 1"));
    records.levels.begin()->second.noFall = true;
    EXPECT_THAT(recordsJson(records), testing::HasSubstr("\"version\": 2"));

    Pack pack = packWithACove();
    EXPECT_THAT(packJson(pack), testing::HasSubstr("\"version\": 2"));
    pack.levels = {pack.levels.front()};
    EXPECT_THAT(packJson(pack), testing::Not(testing::HasSubstr("\"version\": 2")));
}

TEST(Rewards, AStreakLastsUntilAWholeDayIsMissed) {
    const Records records{.dailyDays = {1, 2, 3, 4, 10, 11, 12}};
    EXPECT_EQ(dailyStreak(records, 12), 3);
    EXPECT_EQ(dailyStreak(records, 13), 3);
    EXPECT_EQ(dailyStreak(records, 14), 0);
}

TEST(Rewards, ABonusChapterLiesOffTheMainWay) {
    const Pack pack = packWithACove();
    EXPECT_EQ(must(parsePack(packJson(pack))), pack);
    EXPECT_THAT(mainLevels(pack), testing::ElementsAre(0, 3));
    EXPECT_EQ(levelAfter(pack, 0), 3U);
    EXPECT_EQ(levelAfter(pack, 1), 2U);
    EXPECT_EQ(levelAfter(pack, 2), std::nullopt);
    const Earnings price = chaptersOf(pack).at(1).price.value();
    EXPECT_FALSE(covers({.pearls = 9, .medals = 9}, price));
    EXPECT_TRUE(covers({.pearls = 3, .golds = 1}, price));
}

TEST(Rewards, AMistakenBonusIsRefusedByName) {
    const auto errorWith = [](const std::string& from, const std::string& to) {
        std::string text = packJson(packWithACove());
        return errorOf(parsePack(text.replace(text.find(from), from.size(), to)));
    };
    EXPECT_THAT(errorWith("Cove", "Cave"), testing::HasSubstr("no level is in the chapter"));
    EXPECT_THAT(errorWith("pearls", "perls"), testing::HasSubstr("perls"));
    EXPECT_THAT(errorWith("\"bonus\": [", R"("bonus": [{"chapter": "Cove"},)"), testing::HasSubstr("twice"));
    EXPECT_THAT(errorWith("\"bonus\": [", R"("bonus": [{"chapter": "One"}, {"chapter": "Two"},)"),
                testing::HasSubstr("every chapter is a bonus"));
}

TEST(EndlessRun, AnEmptyClockStillLeavesTheAutopilotTimeAndWhatIsLeftIsCarriedOver) {
    for (const int stage : {1, 14}) {
        const EndlessRun run{.seed = 3, .stage = stage, .ticksLeft = 0, .score = 5};
        const ProvenLevel offered = must(endlessStage(run));
        World world(offered.level);
        for (const Input& input : offered.proof.inputs)
            step(world, input);
        ASSERT_EQ(world.phase, Phase::won);

        const EndlessRun after = afterStage(run, world);
        EXPECT_EQ(after.score, 5 + 100 * (stage + std::ssize(pearlsTaken(world))) +
                                   10 * static_cast<int>(world.secondsLeft()));
        EndlessRun spent = after;
        spent.ticksLeft = 0;
        EXPECT_EQ(World(must(endlessStage(after)).level).ticksLeft(),
                  World(must(endlessStage(spent)).level).ticksLeft() + world.ticksLeft());
    }
}

} // namespace
} // namespace roulis
