// What earlier releases stored. These files never change: a failure here calls for a migration.
#include "core/base/files.h"
#include "core/game/modes/pack.h"
#include "core/game/records/race_replay.h"
#include "core/game/records/records.h"
#include "core/game/records/replay_file.h"
#include "core/level/files/level_json.h"
#include "core/level/making/share_code.h"
#include "core/level/model/level_hash.h"
#include "core/level/model/mesh.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using scenes::must;

std::string version1(const std::string& name) {
    return must(readFile("tests/fixtures/1/" + name));
}

TEST(Version1, ALevelOpensWithEveryMember) {
    const Level level = must(parseLevel(version1("everything.roulis")));
    EXPECT_EQ(level.parameters.title, "Été 迷路");
    EXPECT_EQ(level.parameters.ballMass, 2);
    EXPECT_EQ(level.recipe.value().seed, UINT64_MAX);
    EXPECT_TRUE(level.edited && level.scatter);
    EXPECT_EQ(level.items.size(), 11U);
    EXPECT_EQ(level.times, (SetTimes{40, 7, 9.5, 12}));
    EXPECT_EQ(level.props.at(0).mesh->triangleCount(),
              must(parseMesh(version1("oar.gmesh"))).triangleCount());
    EXPECT_EQ(must(verifyReplay(makeReplay(level, level.proof))).phase, Phase::won);
}

TEST(Version1, NothingIsLostBetweenOpeningAndSaving) {
    for (const char* name : {"everything.roulis", "masked.roulis", "hexagons-at-sea.roulis"})
        EXPECT_EQ(levelJson(must(parseLevel(version1(name)))), version1(name));
    EXPECT_EQ(packJson(must(parsePack(version1("two.roulispack")))), version1("two.roulispack"));
}

TEST(Version1, ReplaysGiveTheSameRuns) {
    for (const auto& [name, ticks] : {std::pair{"table.replay", 232}, {"sea.replay", 582}}) {
        const World end = must(verifyReplay(must(parseReplay(version1(name)))));
        EXPECT_EQ(end.phase, Phase::won) << name;
        EXPECT_EQ(end.tick, ticks) << name;
    }
    const RaceReplay race = must(parseRaceReplay(version1("race.replay")));
    EXPECT_THAT(raceResultsJson(race, must(verifyRace(race))), testing::ContainsRegex("Two.*234.*One.*249"));
}

TEST(Version1, ProgressStillBelongsToItsLevel) {
    const Records records = must(parseRecords(version1("progress.json")));
    const Level level = must(parsePack(version1("two.roulispack"))).levels.at(0).level;
    EXPECT_EQ(records, (Records{.levels = {{levelHash(level), {.ticks = 232, .medal = Medal::gold}}},
                                .packs = {{0xff, {.splits = {232, 814}, .assisted = true}}},
                                .endlessStage = 4}));
}

TEST(Version1, AShareCodeMakesTheSameLevel) {
    EXPECT_EQ(levelHash(must(levelFromCode("54N1N-11W8G-J1GDM-DMH1H-1RH1N-1R3W"))),
              levelHash(must(parseLevel(version1("shared.roulis")))));
}

TEST(Version2, ALevelIsWrittenInItOnlyWhileItHasAPearl) {
    const std::string text = must(readFile("tests/fixtures/2/pearls.roulis"));
    Level level = must(parseLevel(text));
    EXPECT_EQ(level.items.at(0).kind, ItemKind::pearl);
    EXPECT_EQ(levelJson(level), text);
    EXPECT_THAT(text, testing::HasSubstr("\"version\": 2"));
    level.items.clear();
    EXPECT_THAT(levelJson(level), testing::HasSubstr("\"version\": 1"));
}

} // namespace
} // namespace roulis
