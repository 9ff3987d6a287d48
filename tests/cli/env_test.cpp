#include "core/base/json.h"
#include "core/base/text.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/scratch.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace roulis {
namespace {

using scenes::must;
using testing::HasSubstr;

class Env : public testing::Test {
protected:
    Env() { scratch.run("roulis-cli generate --size 5x5 --seed 3 -o m.roulis"); }

    std::vector<std::string> answers(const std::string& requests,
                                     const std::string& file = "m.roulis") const {
        scratch.write("requests", requests);
        const scenes::Outcome outcome = scratch.run("roulis-cli env " + file + " < requests");
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        const std::vector<std::string_view> lines = splitLines(outcome.out);
        return {lines.begin(), lines.end()};
    }

    scenes::Scratch scratch;
};

TEST_F(Env, StepsAsSimulateDoes) {
    const auto lines = answers(R"({"op": "step", "tilt": [7, -4], "ticks": 200})");
    scratch.write("tilts.csv", "tick,tilt_x,tilt_y\n0,7,-4\n");
    const std::string path = scratch.run("roulis-cli simulate m.roulis --input tilts.csv --ticks 200").out;
    const std::vector<std::string_view> last = split(splitLines(path).back(), ',');
    ASSERT_EQ(lines.size(), 1U);
    EXPECT_THAT(lines[0], HasSubstr(fmt::format(R"("position": [{},{}], "height")", last[1], last[2])));
    EXPECT_THAT(lines[0], HasSubstr(R"("kind": "bounced")"));
    EXPECT_NEAR(must(readJson(lines[0], [](Json json) { return json["slope"].at(1).number(); })), -4, 1e-9);
}

TEST_F(Env, ARestoredStateGoesOnAsItDidEvenAfterAnotherLevel) {
    const auto lines = answers(R"({"op": "step", "tilt": [3, 9], "ticks": 50}
                                  {"op": "save"}
                                  {"op": "step", "tilt": [-9, 2], "ticks": 90}
                                  {"op": "reset", "seed": 8}
                                  {"op": "restore", "id": 1}
                                  {"op": "step", "tilt": [-9, 2], "ticks": 90}
                                  {"op": "forget", "id": 1}
                                  {"op": "restore", "id": 1})");
    ASSERT_EQ(lines.size(), 8U);
    EXPECT_EQ(lines[5], lines[2]);
    EXPECT_THAT(lines[7], HasSubstr("id: no state is saved"));
}

TEST_F(Env, ASeedMakesTheMazeThatGenerateMakes) {
    const std::string describe = R"({"op": "describe"})";
    scratch.run("roulis-cli generate --size 5x5 --seed 8 -o eight.roulis");
    const auto lines = answers(R"({"op": "reset", "seed": 8})"
                               "\n" +
                               describe + "\n" + R"({"op": "reset"})" + "\n" + describe);
    ASSERT_EQ(lines.size(), 4U);
    EXPECT_EQ(lines[1], answers(describe, "eight.roulis")[0]);
    EXPECT_EQ(lines[3], answers(describe)[0]);
    EXPECT_NE(lines[1], lines[3]);
}

TEST_F(Env, ABadRequestIsAnsweredAndChangesNothing) {
    const std::string look = R"({"op": "step", "ticks": 0})";
    for (const auto& [request, cause] : std::vector<std::pair<std::string, std::string>>{
             {"step", "not valid JSON"},
             {R"({"op": "stpe"})", "did you mean 'step'?"},
             {R"({"op": "step", "tlit": [1, 0]})", "did you mean 'tilt'?"},
             {R"({"op": "step", "tilt": [1]})", "tilt: expected two numbers"},
             {R"({"op": "step", "tilt": [1e999, 0]})", "number overflow"},
             {R"({"op": "step", "ticks": -1})", "ticks: expected a whole number"},
             {std::string(5000, ' ') + look, "at most 4096 bytes"}}) {
        const auto lines = answers(look + "\r\n\n" + request + "\n" + look);
        ASSERT_EQ(lines.size(), 3U);
        EXPECT_THAT(must(readJson(lines[1], [](Json json) { return json["error"].text(); })),
                    HasSubstr(cause));
        EXPECT_EQ(lines[2], lines[0]);
    }
}

TEST_F(Env, EveryAnswerIsOneLineOnAnyLevel) {
    const std::string requests = R"({"op": "describe"}
                                    {"op": "step", "tilt": [9, 9], "hop": true, "ticks": 600}
                                    {"op": "save"}
                                    {"op": "reset", "seed": 4}
                                    {"op": "describe"}
                                    {"op": "restore", "id": 1}
                                    {"op": "two\nlines"})";
    scratch.run("roulis-cli generate --items 1 --set scene=sea --set 'title=two\nlines' -o busy.roulis");
    for (const std::string& file :
         {std::string("busy.roulis"),
          std::filesystem::absolute("tests/fixtures/1/everything.roulis").string()}) {
        const auto lines = answers(requests, "'" + file + "'");
        ASSERT_EQ(lines.size(), 7U) << file;
        for (const std::string& line : lines)
            EXPECT_TRUE(must(readJson(line, [](Json json) { return json.isObject(); })));
        EXPECT_GT(must(readJson(lines[0], [](Json json) { return json["items"].size(); })), 1U);
    }
}

} // namespace
} // namespace roulis
