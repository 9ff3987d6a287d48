#include "tests/scenes/scratch.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Prove : public testing::Test {
protected:
    Prove() { out("roulis-cli generate --size 5x5 --items 0.5 --set title=Mine -o m.roulis"); }

    std::string out(const std::string& command) const {
        const scenes::Outcome outcome = scratch.run(command);
        EXPECT_EQ(outcome.status, 0) << command << '\n' << outcome.err;
        return outcome.out;
    }

    std::string refusal(const std::string& command) const {
        const scenes::Outcome outcome = scratch.run(command);
        EXPECT_EQ(outcome.status, 1) << command;
        EXPECT_EQ(outcome.out, "");
        return outcome.err;
    }

    scenes::Scratch scratch;
};

TEST_F(Prove, WritesARunThatVerifyConfirms) {
    EXPECT_THAT(scratch.read("m.roulis"), HasSubstr("checkpoint"));
    EXPECT_THAT(out("roulis-cli prove m.roulis -o m.replay"),
                AllOf(HasSubstr("finishes in"), HasSubstr("gold")));
    EXPECT_THAT(out("roulis-cli verify m.replay"), AllOf(HasSubstr("run:   finished"), HasSubstr("'Mine'")));
    EXPECT_THAT(out("roulis-cli verify m.replay --level m.roulis --json"),
                AllOf(HasSubstr(R"("finished": true)"), HasSubstr(R"("marks": ["autopilot"])")));
    EXPECT_EQ(out("roulis-cli prove m.roulis -o -"), scratch.read("m.replay"));
}

TEST_F(Prove, SolvesAPuzzleAndTakesThePearlsThatItIsAskedFor) {
    out("roulis-cli generate --size 7x7 --seed 1 --items locks=1,pearls=0.5 -o p.roulis");
    EXPECT_THAT(scratch.read("p.roulis"), AllOf(HasSubstr(R"("gate")"), HasSubstr(R"("pearl")")));
    EXPECT_THAT(out("roulis-cli prove p.roulis --pearls all -o p.replay && roulis-cli verify p.replay"),
                HasSubstr("run:   finished"));
    EXPECT_THAT(scratch.run("roulis-cli prove p.roulis --pearls 99").err, HasSubstr("the number of a pearl"));
    EXPECT_THAT(scratch.run("roulis-cli convert p.roulis -o p.svg").err,
                HasSubstr("mechanisms and pearls are not drawn"));
}

TEST_F(Prove, SaysWhyNotAndKeepsTheOldReplay) {
    scratch.write("m.replay", "old");
    EXPECT_THAT(refusal("roulis-cli prove m.roulis --set ball.radius=0.5 -o m.replay"),
                HasSubstr("m.roulis: impossible: The marble (radius 0.5) is too big"));
    EXPECT_EQ(scratch.read("m.replay"), "old");
}

TEST_F(Prove, VerifyRefusesAnotherLevelACutFileAndAnEditedOne) {
    out("roulis-cli prove m.roulis -o m.replay && roulis-cli generate -o other.roulis");
    EXPECT_THAT(refusal("roulis-cli verify m.replay --level other.roulis"),
                HasSubstr("other.roulis is level"));
    EXPECT_THAT(refusal("head -n 3 m.replay >cut.replay; roulis-cli verify cut.replay --json"),
                HasSubstr("cut.replay: the file is cut short after tick 240"));
    EXPECT_THAT(refusal(R"(sed 's/"autopilot"//' m.replay >e.replay; roulis-cli verify e.replay)"),
                HasSubstr("altered"));
    EXPECT_THAT(refusal("roulis-cli verify m.roulis"), HasSubstr("not a replay"));
}

TEST_F(Prove, AShareCodeRedeemsAsTheSameFile) {
    out(R"cmd(roulis-cli redeem "$(roulis-cli share m.roulis)" --set title=Mine -o again.roulis)cmd");
    EXPECT_EQ(scratch.read("again.roulis"), scratch.read("m.roulis"));
}

TEST_F(Prove, APackIsBuiltProvenAndTakenApartAgain) {
    scratch.write("index.json",
                  R"({"format": "roulis-pack", "version": 1, "levels": [{"file": "m.roulis"}]})");
    EXPECT_THAT(out("roulis-cli pack index.json -o p.roulispack && roulis-cli prove p.roulispack"),
                HasSubstr("1 'Mine' finished"));
    out("roulis-cli unpack p.roulispack -o apart && roulis-cli pack apart/index.json -o q.roulispack");
    EXPECT_EQ(scratch.read("apart/01-mine.roulis"), scratch.read("m.roulis"));
    EXPECT_EQ(scratch.read("q.roulispack"), scratch.read("p.roulispack"));
    EXPECT_THAT(refusal("roulis-cli unpack p.roulispack -o apart"), HasSubstr("not empty"));
}

} // namespace
} // namespace roulis
