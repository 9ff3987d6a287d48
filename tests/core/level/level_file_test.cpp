#include "core/base/files.h"
#include "core/level/files/level_json.h"
#include "core/level/model/parameter_table.h"
#include "core/level/reach/way.h"
#include "core/maze/tilings/tilings.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using scenes::errorOf;
using scenes::must;
using testing::HasSubstr;

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

TEST(LevelFile, EveryTilingReadsBackEqualAndSavesTheSameBytes) {
    for (const Tiling& tiling : tilings()) {
        Level level = scenes::generated(
            {.tiling = std::string(tiling.name), .width = 5, .height = 4, .seed = UINT64_MAX});
        level.parameters.title = "<Été> \"迷路\"";
        level.parameters.bounce = Bounce::mirror;
        level.parameters.friction = 0.1 + 0.2;
        const std::string text = levelJson(level);
        const Level read = must(parseLevel(text));
        EXPECT_TRUE(read == level) << tiling.name;
        EXPECT_EQ(levelJson(read), text) << tiling.name;
    }
}

TEST(LevelFile, DoorsAreInTheDocumentedOrder) {
    // The first square's south, east, north and west; then the second's south, east and north.
    const Level level = must(parseLevel(R"({"format": "roulis", "version": 1, "start": 0, "goals": [1],
                                            "board": {"width": 2, "height": 1}, "doors": "0100000"})"));
    EXPECT_EQ(solution(level).size(), 2U);
    EXPECT_EQ(timeLimitSeconds(level), shortestTimeLimitSeconds);
}

TEST(LevelFile, TheWallsDoNotDependOnTheRecipe) {
    const Level level = scenes::generated({.seed = 5});
    EXPECT_TRUE(must(parseLevel(replaced(levelJson(level), "\"5\"", "\"6\""))).maze == level.maze);
}

TEST(LevelFile, EveryCutIsRefusedAsCutOff) {
    const std::string text = levelJson(scenes::generated({.width = 3, .height = 3}));
    for (std::size_t length = 1; length + 1 < text.size(); ++length)
        ASSERT_THAT(errorOf(parseLevel(text.substr(0, length))), HasSubstr("cut off")) << length;
}

TEST(LevelFile, DamageIsNamed) {
    const std::string text = levelJson(scenes::openRoom(2, 1));
    for (const auto& [from, to, cause] : std::initializer_list<std::array<std::string, 3>>{
             {"\"version\": 1", "\"version\": 3", "newer Roulis"},
             {"\"roulis\"", "\"other\"", "format: expected 'roulis'"},
             {"\"width\": 2", "\"width\": 0", "board.width: expected a whole number from 1"},
             {"\"height\": 1\n", "\"height\": 4000000\n", "from 1 to 4194304 cells"},
             {"\"start\": 0", "\"start\": 2", "start: expected a whole number from 0 to 1"},
             {"\"goals\": [1]", "\"goals\": 1", "goals: expected a list"},
             {"\"0100000\"", "\"01\"", "7 edges, but there are 2 digits"},
             {"\"0100000\"", "\"1100000\"", "on the outline"},
             {"\"ball.mass\": 1", "\"ball.mass\": -1", "parameters.ball.mass: -1 is out of range"},
             {"\"ball.mass\"", "\"ball.weight\"", "unknown parameter 'ball.weight'"},
             {"\"slide\"", "\"skid\"", "choose from slide, mirror"}})
        EXPECT_THAT(errorOf(parseLevel(replaced(text, from, to))), HasSubstr(cause));
}

TEST(Parameters, EachDefaultIsLegalAndEachRowHasItsOwnField) {
    for (const Parameter& row : parameterTable()) {
        Parameters parameters;
        must(applySetting(parameters, fmt::format("{}={}", row.name, describeValue(row.get({})))));
        EXPECT_TRUE(parameters == Parameters{}) << row.name;
        if (row.type != ParameterType::number)
            continue;
        must(setParameter(parameters, row, row.range.least + (row.range.most - row.range.least) * 0.123));
        for (const Parameter& other : parameterTable())
            EXPECT_EQ(other.get(parameters) != other.get({}), &other == &row)
                << row.name << ' ' << other.name;
    }
}

TEST(LevelFile, ATitleIsMeasuredAsItWillBeWritten) {
    Level level = scenes::generated({});
    EXPECT_THAT(errorOf(applySetting(level.parameters, "title=" + std::string(334, '\xFF'))),
                HasSubstr("longer than 1000 bytes"));
    must(applySetting(level.parameters, "title=" + std::string(333, '\xFF')));
    EXPECT_EQ(must(parseLevel(levelJson(level))).parameters.title.size(), 999U);
}

TEST(LevelFile, ATitleThatGrewAsTheFirstReleaseWroteItOpensWhole) {
    Level level = scenes::generated({});
    level.parameters.title = std::string(999, '\xFF') + "!";
    const std::string saved = levelJson(level);
    const Level opened = must(parseLevel(saved));
    EXPECT_EQ(opened.parameters.title.size(), 2998U);
    EXPECT_EQ(levelJson(opened), saved);

    level.parameters.title += '!';
    EXPECT_THAT(errorOf(parseLevel(levelJson(level))),
                HasSubstr("title: the text is longer than 1000 bytes"));
}

TEST(Parameters, TheReferencePageIsTheTable) {
    std::string rows;
    for (const Parameter& row : parameterTable()) {
        std::string range = describeRange(row);
        std::ranges::replace(range, '|', ' ');
        rows += fmt::format("| `{}` | {} | {} | {} | {} |\n", row.name, describeValue(row.get({})), range,
                            row.unit, row.help);
    }
    EXPECT_TRUE(must(readFile("docs/parameters.md")).ends_with("|---|\n" + rows))
        << "The table should read:\n"
        << rows;
}

} // namespace
} // namespace roulis
