#include "core/base/text.h"
#include "core/level/files/level_json.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/scratch.h"

#include <gmock/gmock.h>

#include <numbers>

namespace roulis {
namespace {

using testing::HasSubstr;

class Simulate : public testing::Test {
protected:
    Simulate() { scratch.write("hall.roulis", levelJson(scenes::openRoom(20, 1))); }

    scenes::Outcome run(const std::string& options) const {
        return scratch.run("roulis-cli simulate hall.roulis " + options);
    }

    std::vector<std::vector<double>> rows(const std::string& options) const {
        const scenes::Outcome outcome = run(options);
        EXPECT_THAT(outcome.out, testing::StartsWith("tick,x,y,z,vx,vy,cell\n")) << outcome.err;
        std::vector<std::vector<double>> table;
        for (const std::string_view line : splitLines(outcome.out)) {
            if (line.empty() || line.starts_with("tick"))
                continue;
            table.emplace_back();
            for (const std::string_view field : split(line, ','))
                table.back().push_back(scenes::must(parseNumber(field)));
        }
        return table;
    }

    scenes::Scratch scratch;
};

TEST_F(Simulate, FollowsTheDocumentedRecurrenceRowByRow) {
    scratch.write("tilts.csv", "tick,tilt_x,tilt_y\n3,10,0\n100,0,0\n");
    const auto table = rows("--input tilts.csv --ticks 200 --set physics.gravity=20 --set ball.mass=2 "
                            "--set physics.friction=3");
    ASSERT_EQ(table.size(), 201U);
    double x = 0.5;
    double speed = 0;
    for (int tick = 0; tick <= 200; ++tick) {
        const std::vector<double> expected{1.0 * tick, x, 0.5, 0.3, speed, 0, std::floor(x)};
        ASSERT_THAT(table[tick], testing::Pointwise(testing::DoubleNear(1e-13), expected));
        const double acceleration = tick >= 3 && tick < 100 ? 20 * std::sin(std::numbers::pi / 18) : 0;
        speed = (speed + acceleration / 120) / (1 + 1.5 / 120);
        x += speed / 120;
    }
}

TEST_F(Simulate, StopsAtTheGoalUnlessInASandbox) {
    const std::string fired =
        "--at 18.5,0.5 --velocity 7,0 --set physics.friction=0 --set physics.restitution=0.5";
    EXPECT_EQ(rows(fired).size(), 10U);
    const auto table = rows(fired + " --sandbox");
    ASSERT_EQ(table.size(), 1201U);
    EXPECT_EQ(table[60][4], -3.5);
}

TEST_F(Simulate, ReadsTiltsAsSpreadsheetsSaveThem) {
    scratch.write("clean.csv", "tick,tilt_x,tilt_y\n0,1.5,0\n9,-2,0.25\n");
    scratch.write("saved.csv", "\xEF\xBB\xBFMy run\r\n\"Tick\";tilt_x;tilt_y\r\n0;1,5;0\r\n;;\r\n9;-2;0,25");
    EXPECT_EQ(rows("--input saved.csv --ticks 20"), rows("--input clean.csv --ticks 20"));
}

TEST_F(Simulate, NamesWhatIsWrong) {
    scratch.write("back.csv", "tick,tilt_x,tilt_y\n5,1,0\n4,1,0\n");
    scratch.write("word.csv", "tick,tilt_x,tilt_y\n5,left,0\n");
    for (const auto& [options, status, cause] :
         std::initializer_list<std::tuple<std::string, int, std::string>>{
             {"--input back.csv", 1, "back.csv: line 3"},
             {"--input word.csv", 1, "line 2: tilt_x"},
             {"--input absent.csv", 1, "absent.csv"},
             {"--at 30,0.5", 2, "off the board"},
             {"--at 3,0.1", 2, "overlaps a wall"},
             {"--velocity 3", 2, "two numbers"},
             {"--set ball.radius=0.5", 1, "too big"}}) {
        const scenes::Outcome outcome = run(options);
        EXPECT_EQ(outcome.status, status) << options;
        EXPECT_THAT(outcome.err, HasSubstr(cause));
        EXPECT_EQ(outcome.out, "");
    }
}

} // namespace
} // namespace roulis
