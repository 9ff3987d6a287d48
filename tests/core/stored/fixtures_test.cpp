// What earlier releases stored. These files never change: a failure here calls for a migration.
#include "core/base/files.h"
#include "core/game/modes/pack.h"
#include "core/game/records/race_replay.h"
#include "core/game/records/records.h"
#include "core/game/records/replay_file.h"
#include "core/game/records/sea_replay.h"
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

std::string version2(const std::string& name) {
    return must(readFile("tests/fixtures/2/" + name));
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
    const std::string text = version2("pearls.roulis");
    Level level = must(parseLevel(text));
    EXPECT_EQ(level.items.at(0).kind, ItemKind::pearl);
    EXPECT_EQ(levelJson(level), text);
    EXPECT_THAT(text, testing::HasSubstr("\"version\": 2"));
    level.items.clear();
    EXPECT_THAT(levelJson(level), testing::HasSubstr("\"version\": 1"));
}

void expectStoredRunWins(const Level& level, std::int64_t ticks) {
    const World end = must(verifyReplay(makeReplay(level, level.proof)));
    EXPECT_EQ(end.phase, Phase::won);
    EXPECT_EQ(end.tick, ticks);
}

TEST(Version2, EachKindOfBoardKeepsItsTextItsHashAndItsRun) {
    for (const auto& [name, hash, ticks] : {std::tuple{"weave.roulis", "9337ea6fe3f69222", 865},
                                            {"floors.roulis", "d06af5f4b05e55d8", 1261},
                                            {"cube.roulis", "655e07cfd41ee603", 724},
                                            {"cylinder.roulis", "c975264850556450", 523},
                                            {"relief.roulis", "2c4af8c5ee0e8cf2", 600},
                                            {"drawn.roulis", "6d1eb66397834f47", 157},
                                            {"locks.roulis", "7cd91268171de31f", 912}}) {
        SCOPED_TRACE(name);
        const Level level = must(parseLevel(version2(name)));
        EXPECT_EQ(levelJson(level), version2(name));
        EXPECT_EQ(hashText(levelHash(level)), hash);
        expectStoredRunWins(level, ticks);
    }
}

TEST(Version2, APackKeepsItsBonusAndEveryMechanism) {
    const Pack pack = must(parsePack(version2("bonus.roulispack")));
    EXPECT_EQ(packJson(pack), version2("bonus.roulispack"));
    EXPECT_EQ(hashText(packHash(pack)), "a097f992d6182124");
    EXPECT_EQ(pack.bonuses.at("Bonus"), (Earnings{.pearls = 2, .golds = 1}));
    expectStoredRunWins(pack.levels.at(0).level, 621);
    expectStoredRunWins(pack.levels.at(1).level, 687);
    expectStoredRunWins(pack.levels.at(2).level, 677);
}

TEST(Version2, ReplaysGiveTheSameRuns) {
    EXPECT_EQ(must(verifyReplay(must(parseReplay(version2("locks.replay"))))).tick, 912);
    const RaceReplay race = must(parseRaceReplay(version2("grid.replay")));
    EXPECT_THAT(raceResultsJson(race, must(verifyRace(race))),
                testing::ContainsRegex("One.*292.*Two.*313.*Three.*327"));
    EXPECT_EQ(must(verifySeaReplay(must(parseSeaReplay(version2("voyage.replay"))))).seconds(), 5);
}

TEST(Version2, ShareCodesMakeTheSameLevels) {
    for (const auto& [code, name] : {std::pair{"50991-WN1GP-18N5", "cube.roulis"},
                                     {"50N1H-1DCTC-K3S6M-7N6X6-K7Y2W-6Z6K6-V6K75-XSG", "locks.roulis"}})
        EXPECT_EQ(levelHash(must(levelFromCode(code))), levelHash(must(parseLevel(version2(name)))));
}

} // namespace
} // namespace roulis
