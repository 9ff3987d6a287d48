#include "core/game/pilot/proof.h"
#include "core/game/records/replay_file.h"
#include "core/game/records/replay_player.h"
#include "core/level/making/scatter.h"
#include "core/math/random.h"
#include "tests/scenes/play.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using namespace scenes;
using testing::HasSubstr;

Replay winningReplay(int size, const Marks& marks) {
    Level level = generated({.width = size, .height = size}, {.title = "Two  \"spaces\"\nand a line"});
    scatterItems(level, {});
    return makeReplay(level, prove(level).inputs, marks);
}

TEST(Replay, ComesBackFromItsFileEvenWithWindowsLineEnds) {
    const Replay replay = winningReplay(6, {.assisted = true, .paused = true});
    const std::string text = replayText(replay);
    EXPECT_EQ(must(parseReplay(text)), replay);
    EXPECT_EQ(must(verifyReplay(replay)).phase, Phase::won);
    std::string windows = "\xEF\xBB\xBF";
    for (const char letter : text)
        windows += letter == '\n' ? "\r\n" : std::string(1, letter);
    EXPECT_EQ(must(parseReplay(windows + "\r\n")), replay);
}

TEST(Replay, RecordedTickByTickIsTheSameFileWhereverThePlayerQuits) {
    const Replay whole = winningReplay(6, {});
    for (const std::size_t ticks :
         {std::size_t{0}, std::size_t{1}, std::size_t{120}, std::size_t{333}, whole.inputs.size()}) {
        const std::span inputs = std::span(whole.inputs).first(ticks);
        World world(whole.level);
        ReplayRecorder recorder;
        std::string text = recorder.open(whole.level);
        for (const Input& input : inputs) {
            step(world, input);
            text += recorder.record(world, input, {});
        }
        text += recorder.close(world, {});
        EXPECT_EQ(text, replayText(makeReplay(whole.level, inputs)));
        EXPECT_EQ(hashWorld(must(verifyReplay(must(parseReplay(text))))), hashWorld(world));
    }
}

TEST(Replay, CutAnywhereKeepsItsMarksAndClaimsOnlyWhatItHolds) {
    const Replay whole = winningReplay(3, {.autopilot = true});
    const std::string text = replayText(whole);
    for (std::size_t length = 0; length + 1 < text.size(); ++length) {
        const Result<Replay> cut = parseReplay(text.substr(0, length));
        ASSERT_EQ(cut.has_value(), length >= text.find('\n')) << length;
        if (!cut)
            continue;
        ASSERT_TRUE(cut->cutShort);
        ASSERT_TRUE(cut->inputs.empty() || cut->marks.autopilot);
        ASSERT_EQ(must(verifyReplay(*cut)).phase == Phase::won, cut->inputs == whole.inputs);
    }
}

TEST(Replay, WithAnyOneByteChangedIsNotIntact) {
    const std::string text = replayText(winningReplay(3, {.assisted = true}));
    for (std::size_t at = 0; at < text.size(); ++at) {
        std::string changed = text;
        changed[at] ^= 1;
        const Result<Replay> replay = parseReplay(changed);
        ASSERT_TRUE(!replay || replay->cutShort) << at;
    }
}

TEST(Replay, WithItsMarksStrippedOrALineDroppedSaysThatItWasAltered) {
    const std::string text = replayText(winningReplay(6, {.assisted = true}));
    std::string stripped = text;
    for (std::size_t at = 0; (at = stripped.find("\"assisted\"")) != std::string::npos;)
        stripped.erase(at, 10);
    EXPECT_THAT(errorOf(parseReplay(stripped)), HasSubstr("line 2: the file was altered"));
    const std::size_t second = text.find('\n');
    EXPECT_THAT(errorOf(parseReplay(text.substr(0, second) + text.substr(text.find('\n', second + 1)))),
                HasSubstr("altered"));
}

TEST(Replay, SealedAfreshOverOtherInputsFailsWhenPlayed) {
    Replay replay = winningReplay(6, {});
    replay.inputs[250].tilt = {};
    EXPECT_THAT(errorOf(verifyReplay(must(parseReplay(replayText(replay))))), HasSubstr("after tick 240"));
}

TEST(Replay, OfANewerSimulationVersionSaysSo) {
    std::string text = replayText(winningReplay(3, {}));
    text.replace(text.find("\"simulation_version\": 2"), 23, "\"simulation_version\": 9");
    EXPECT_THAT(errorOf(parseReplay(text)), HasSubstr("simulation version 9"));
}

TEST(Replay, GoesStaleWhenPlayChangesButNotWhenLooksDo) {
    const Replay replay = winningReplay(6, {});
    const auto staleAfter = [&](void (*edit)(Level&)) {
        Level level = replay.level;
        edit(level);
        return isStale(replay, level);
    };
    EXPECT_FALSE(staleAfter([](Level& level) { level.parameters.title = "New"; }));
    EXPECT_FALSE(staleAfter([](Level& level) { level.parameters.theme = ThemeName::glass; }));
    EXPECT_FALSE(staleAfter([](Level& level) { level.times.gold = 3; }));
    EXPECT_TRUE(staleAfter([](Level& level) { level.times.limit = 30; }));
    EXPECT_TRUE(staleAfter([](Level& level) { level.parameters.friction = 1; }));
    EXPECT_TRUE(staleAfter([](Level& level) { level.items[0].position.x += 0.01; }));
    EXPECT_TRUE(staleAfter([](Level& level) { level.maze.setOpen(level.maze.doors().members()[0], false); }));
}

TEST(ReplayPlayer, SeeksToTheStateThatPlayingStraightThroughGives) {
    const Replay replay = winningReplay(12, {});
    World world(replay.level);
    std::vector<std::uint64_t> hashes{hashWorld(world)};
    for (const Input& input : replay.inputs) {
        step(world, input);
        hashes.push_back(hashWorld(world));
    }
    ReplayPlayer player(replay);
    Random random(1);
    for (int jump = 0; jump < 200; ++jump) {
        const std::int64_t tick = std::int64_t{random.below(hashes.size() + 200)} - 100;
        player.seek(tick);
        ASSERT_EQ(hashWorld(player.world()), hashes[std::clamp<std::int64_t>(tick, 0, player.lastTick())]);
        player.advance();
        ASSERT_EQ(hashWorld(player.world()), hashes[player.tick()]);
    }
}

} // namespace
} // namespace roulis
