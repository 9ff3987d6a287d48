#include "core/base/files.h"
#include "core/game/modes/pack.h"
#include "core/game/records/medals.h"
#include "core/game/records/score.h"
#include "core/level/model/level_hash.h"
#include "core/level/reach/checks.h"
#include "tests/scenes/play.h"

#include <gtest/gtest.h>

#include <set>

namespace roulis {
namespace {

using namespace scenes;

Pack campaign() {
    return must(parsePack(must(readFile("resources/levels/campaign.roulispack"))));
}

TEST(Campaign, EveryLevelIsSoundAndTheAutopilotWinsGoldOnIt) {
    for (const PackLevel& entry : campaign().levels) {
        SCOPED_TRACE(entry.level.parameters.title);
        for (const Problem& problem : checkLevel(entry.level))
            ADD_FAILURE() << problem.message;
        const Proof proof = prove(entry.level);
        EXPECT_TRUE(proof.isFinished() && !proof.byDesigner) << proof.message;
        EXPECT_EQ(medalFor(medalTimes(entry.level, proof), std::ssize(proof.inputs)), Medal::gold);
    }
}

TEST(Campaign, ItsLevelsAreDistinctAndHaveNamesAndHints) {
    const Pack pack = campaign();
    std::set<std::string> titles;
    std::set<std::uint64_t> hashes;
    for (const PackLevel& entry : pack.levels) {
        EXPECT_FALSE(entry.hint.empty() || entry.chapter.empty() || entry.level.parameters.title.empty());
        titles.insert(entry.level.parameters.title);
        hashes.insert(levelHash(entry.level));
    }
    EXPECT_EQ(titles.size(), pack.levels.size());
    EXPECT_EQ(hashes.size(), pack.levels.size());
}

TEST(Campaign, ItsMainLevelsCanOpenEveryBonusIsland) {
    const Pack pack = campaign();
    const auto levels = static_cast<int>(mainLevels(pack).size());
    Earnings most{0, levels, levels, levels};
    for (const std::size_t place : mainLevels(pack))
        most.pearls += static_cast<int>(pearlsOf(pack.levels[place].level).size());
    EXPECT_GT(levels, 0);
    for (const auto& [chapter, price] : pack.bonuses)
        EXPECT_TRUE(covers(most, price)) << chapter;
}

} // namespace
} // namespace roulis
