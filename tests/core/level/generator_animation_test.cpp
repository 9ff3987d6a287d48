#include "core/level/making/generator_animation.h"
#include "core/maze/generators/generators.h"
#include "tests/scenes/mazes.h"

#include <gmock/gmock.h>

#include <set>

namespace roulis {
namespace {

using scenes::must;
using Kind = GeneratorStep::Kind;

TEST(GeneratorAnimation, EndsOnTheMazeThatTheRecipeGenerates) {
    for (const Generator& generator : generators()) {
        for (Recipe recipe : {Recipe{.braid = 0.5}, Recipe{"square", 41, 30}, Recipe{"hex", 36, 36},
                              Recipe{.tiling = "voronoi", .shape = "ring"}}) {
            recipe.algorithm = generator.name;
            GeneratorAnimation animation = must(GeneratorAnimation::record(recipe));
            ASSERT_LT(animation.stepCount(), mostRecordedSteps);
            EXPECT_EQ(animation.maze().doors().count(), 0);
            animation.seek(animation.stepCount());
            EXPECT_EQ(animation.maze(), scenes::generated(recipe).maze)
                << generator.name << " on " << recipe.tiling;
            EXPECT_EQ(animation.joined().count(), animation.maze().graph().cellCount());
        }
    }
}

/// Strides that follow on from each other, and meet no point twice.
bool isSimplePath(const std::vector<Segment>& trail) {
    std::set<std::pair<double, double>> points;
    for (const Segment& stride : trail)
        points.insert({{stride.from.x, stride.from.y}, {stride.to.x, stride.to.y}});
    return trail.empty() || points.size() == trail.size() + 1;
}

TEST(GeneratorAnimation, WilsonsTrailHasALoopOnlyUntilTheNextStepErasesIt) {
    for (const int side : {8, 33}) {
        GeneratorAnimation animation = must(GeneratorAnimation::record({.width = side, .height = side}));
        int erasures = 0;
        while (!animation.isFinished()) {
            const std::vector<Segment> before = animation.trail();
            animation.seek(animation.position() + 1);
            const bool erased = animation.lastStep() == Kind::erased;
            ASSERT_EQ(isSimplePath(before), !erased);
            if (erased) {
                EXPECT_EQ(animation.trail().size() + animation.erasedLoop().size(), before.size());
                ++erasures;
            }
        }
        EXPECT_GT(erasures, 5);
    }
}

TEST(GeneratorAnimation, SteppingBackShowsWhatWasThere) {
    GeneratorAnimation animation = must(GeneratorAnimation::record({}));
    animation.seek(animation.stepCount() / 2);
    const GeneratorAnimation halfway = animation;
    animation.seek(animation.stepCount());
    animation.seek(halfway.position());
    EXPECT_EQ(animation.maze(), halfway.maze());
    EXPECT_EQ(animation.walker(), halfway.walker());
}

TEST(GeneratorAnimation, ALongRecordingIsCutShortAndStillEndsOnTheMaze) {
    const Recipe recipe{.width = 20, .height = 20, .algorithm = "aldous-broder"};
    GeneratorAnimation animation = must(GeneratorAnimation::record(recipe, nullptr, 100));
    EXPECT_EQ(animation.stepCount(), 100);
    animation.seek(1000);
    EXPECT_EQ(animation.maze(), scenes::generated(recipe).maze);
}

} // namespace
} // namespace roulis
