#include "core/base/json.h"
#include "core/base/text.h"
#include "core/game/records/sealed_lines.h"
#include "core/math/vec.h"
#include "tests/scenes/scratch.h"

#include <gmock/gmock.h>

#include <set>

namespace roulis {
namespace {

using testing::HasSubstr;

TEST(Explore, PrintsEventsTracesEveryMarbleAndSavesAReplayThatVerifies) {
    const scenes::Scratch scratch;
    const scenes::Outcome outcome =
        scratch.run("roulis-cli explore --seed 4 --crew 2 --trace t.csv -o run.replay");
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    std::multiset<std::string> events;
    for (const std::string_view line : filledLines(outcome.out))
        events.insert(readJson(line, [](Json json) { return std::string(json["event"].text()); }).value());
    EXPECT_EQ(events.count("lit"), 5U);
    EXPECT_THAT(events, testing::IsSupersetOf({"launched", "boarded", "helm", "ashore", "won"}));

    const std::string trace = scratch.read("t.csv");
    const std::vector<std::string_view> rows = filledLines(trace);
    EXPECT_EQ(rows.front(), "tick,seat,x,y,z,on");
    std::set<std::string_view> places;
    std::array<Vec3, 2> last{};
    double longestStride = 0;
    for (std::size_t row = 0; row + 1 < rows.size(); ++row) {
        const std::vector<std::string_view> fields = split(rows[row + 1], ',');
        ASSERT_EQ(fields[0], std::to_string(row / 2 * 12));
        const Vec3 place(parseNumber(fields[2]).value(), parseNumber(fields[3]).value(),
                         parseNumber(fields[4]).value());
        if (row >= 2)
            longestStride = std::max(longestStride, distance(place, last[row % 2]));
        last[row % 2] = place;
        places.insert(fields[5]);
    }
    EXPECT_THAT(places, testing::IsSupersetOf({"land", "raft", "air", "maze"}));
    ASSERT_EQ(events.count("rescued"), 0U);
    EXPECT_LT(longestStride, 2.5);

    EXPECT_THAT(scratch.run("roulis-cli verify run.replay").out, HasSubstr("5 of 5 lighthouses lit"));
    const scenes::Outcome cut =
        scratch.run("head -n 50 run.replay >cut.replay && roulis-cli verify cut.replay");
    EXPECT_EQ(cut.status, 1);
    EXPECT_THAT(cut.err, HasSubstr("cut short"));
}

TEST(Explore, RefusesAWrongCommandLineBeforeItSails) {
    const scenes::Scratch scratch;
    for (const auto& [options, cause] : {std::pair{"--seed 1 --crew 9", "from 1 to 8"},
                                         {"--seed 1 --crew 0", "from 1 to 8"},
                                         {"--seed -1", "--seed"},
                                         {"--crew 2", "--seed"},
                                         {"--seed 1 --trace a -o ./a", "the same file"}}) {
        const scenes::Outcome outcome = scratch.run(std::string("roulis-cli explore ") + options);
        EXPECT_EQ(outcome.status, 2) << options;
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
}

} // namespace
} // namespace roulis
