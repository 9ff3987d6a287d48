#include "tests/scenes/scratch.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace roulis {
namespace {

using testing::HasSubstr;

TEST(Generate, CountNamesFilesBySeedOrStreamsOneMazeALine) {
    const scenes::Scratch scratch;
    ASSERT_EQ(scratch.run("roulis-cli generate --seed 5 --count 2 -o 'm{seed}.json'").status, 0);
    const scenes::Outcome streamed =
        scratch.run("roulis-cli generate --seed 5 --count 2 --format graph -o -");
    EXPECT_EQ(streamed.out, scratch.read("m5.json") + scratch.read("m6.json"));
    EXPECT_EQ(std::ranges::count(streamed.out, '\n'), 2);
    EXPECT_NE(scratch.read("m5.json"), scratch.read("m6.json"));
}

TEST(Generate, BadUsageNamesTheCauseAndKeepsTheOldFile) {
    const scenes::Scratch scratch;
    scratch.write("maze.roulis", "old");
    for (const auto& [options, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {"--size 0x5", "at least 1"},
             {"--size 3000x3000", "4194304"},
             {"--size 99999999999x1", "4194304"},
             {"--size 8", "WxH"},
             {"--seed -1", "whole number"},
             {"--seed 18446744073709551616", "whole number"},
             {"--tiling sqare", "unknown tiling 'sqare'"},
             {"--set ball.size=1", "unknown parameter 'ball.size'"},
             {"--set physics.restitution=2.5", "from 0 to 2"},
             {"--set ball.mass=nan", "finite"},
             {"--set ball.radius=0,3", "decimals with a point"},
             {"--count 2", "{seed}"},
             {"--colour red", "--colour"}}) {
        const scenes::Outcome outcome = scratch.run("roulis-cli generate -o maze.roulis " + options);
        EXPECT_EQ(outcome.status, 2) << options;
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
    EXPECT_EQ(scratch.read("maze.roulis"), "old");
}

} // namespace
} // namespace roulis
