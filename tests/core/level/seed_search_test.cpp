#include "core/level/making/seed_search.h"
#include "core/maze/statistics.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using scenes::errorOf;
using scenes::must;
using testing::HasSubstr;

TEST(SeedSearch, GivesJustTheSeedsThatQualifyInOrder) {
    for (const char* tiling : {"square", "voronoi"}) {
        SeedSearch search({.tiling = tiling, .seed = 10}, {}, DifficultyRange{22, 25});
        int found = 0;
        for (std::uint64_t seed = 10; seed < 80; ++seed) {
            const Level level = scenes::generated({.tiling = tiling, .seed = seed});
            const double difficulty = measureMaze(level.maze, level.start, level.goals).difficulty;
            if (difficulty >= 22 && difficulty <= 25) {
                EXPECT_EQ(must(search.next()), level);
                ++found;
            }
        }
        EXPECT_THAT(found, testing::AllOf(testing::Gt(2), testing::Lt(50)));
    }
}

TEST(SeedSearch, SaysSoWhenNoSeedQualifies) {
    SeedSearch search({.width = 3, .height = 1}, {}, DifficultyRange{50, 60});
    EXPECT_THAT(errorOf(search.next()), HasSubstr("no maze with a difficulty of 50..60 was found"));
    EXPECT_THAT(errorOf(search.next()), HasSubstr("gave 0.2..0.2"));
    Progress progress;
    progress.cancel();
    EXPECT_EQ(errorOf(search.next(&progress)), "cancelled");
}

TEST(SeedSearch, ARangeMayBeOpenButNotBackwards) {
    EXPECT_EQ(must(parseDifficultyRange("1.5..2.5")).least, 1.5);
    EXPECT_EQ(must(parseDifficultyRange("30..")).most, infinity);
    EXPECT_EQ(must(parseDifficultyRange("..7")).most, 7);
    EXPECT_THAT(errorOf(parseDifficultyRange("3..2")), HasSubstr("above the maximum"));
    EXPECT_THAT(errorOf(parseDifficultyRange("20-30")), HasSubstr("MIN..MAX"));
}

} // namespace
} // namespace roulis
