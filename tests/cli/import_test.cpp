#include "core/base/text.h"
#include "tests/scenes/scratch.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class ReadingOptions : public testing::Test {
protected:
    ReadingOptions() {
        scratch.write("m.txt", "% %%%%%\n%   % %\n% % % %\n% %   %\n%%%%% %\n");
        scratch.write("open.csv", "0,0,1,0\n0,1,1,0\n0,0,0,0\n1,0,1,0\n");
    }

    scenes::Outcome run(const std::string& words) const { return scratch.run("roulis-cli " + words); }

    scenes::Scratch scratch;
};

TEST_F(ReadingOptions, InfoSaysHowTheFileWasRead) {
    const scenes::Outcome outcome = run("info m.txt --json");
    EXPECT_EQ(outcome.err, "");
    EXPECT_THAT(outcome.out, AllOf(HasSubstr(R"("read_as": "lattice")"), HasSubstr(R"("columns": 3)"),
                                   HasSubstr(R"("rows": 2)"), HasSubstr(R"("ends_from": "gaps")"),
                                   HasSubstr(R"("sure": true)")));
    EXPECT_THAT(run("info m.txt --json --read-as tiles").out, HasSubstr(R"("cells": 13)"));
    EXPECT_THAT(run("generate --size 4x4 --format num -o m.num && roulis-cli info m.num --json").out,
                HasSubstr(R"("ends_from": "convention")"));
    const std::string hexagons =
        run("generate --tiling hex --items 1 -o h.roulis && roulis-cli info h.roulis --json").out;
    EXPECT_THAT(hexagons, AllOf(Not(HasSubstr("columns")), testing::ContainsRegex(R"("hole": ?[1-9])")));
}

TEST_F(ReadingOptions, ADoubtNamesTheOptionThatSettlesIt) {
    const scenes::Outcome doubted = run("info open.csv --json");
    EXPECT_THAT(doubted.err, HasSubstr("--wall-chars settles it"));
    EXPECT_THAT(doubted.out, HasSubstr(R"("sure": false)"));
    EXPECT_EQ(run("info open.csv --wall-chars 1").err, "");
}

TEST_F(ReadingOptions, TheEndsCanBeMovedAndTheSolutionShownInText) {
    const scenes::Outcome outcome =
        run("convert m.txt --start 0.5,0.5 --goal 2.5,1.5 --solution --format blocks -o -");
    EXPECT_EQ(outcome.out, "#######\n#+++#E#\n#+#+#+#\n#S#+++#\n#######\n");
    EXPECT_EQ(outcome.err, "");
}

TEST_F(ReadingOptions, EveryCommandThatReadsAMazeTakesThem) {
    for (const char* command :
         {"info", "convert", "book", "simulate", "env", "prove", "verify", "share", "pack", "prop"})
        EXPECT_THAT(run(std::string(command) + " --help").out,
                    AllOf(HasSubstr("--read-as"), HasSubstr("--wall-chars"), HasSubstr("--goal"),
                          HasSubstr("--ends")));
    EXPECT_EQ(run("book open.csv --wall-chars 1 --ends border -o b.pdf").status, 0);
    EXPECT_EQ(run("prove m.txt --goal 1.5,1.5 -o r.replay").status, 0);
    EXPECT_EQ(run("verify r.replay --level m.txt --goal 1.5,1.5").status, 0);
    EXPECT_EQ(run("verify r.replay --level m.txt").status, 1);
}

TEST_F(ReadingOptions, ABadValueIsBadUsage) {
    for (const std::string option :
         {"--read-as tile", "--start 1", "--goal 1,x", "--ends far", "--crop 1,2,0,4", "--corners 1,2,3,4",
          "--threshold 2", "--grid hex,0x3"}) {
        const scenes::Outcome outcome = run("info m.txt " + option);
        EXPECT_EQ(outcome.status, 2) << option;
        EXPECT_THAT(outcome.err, HasSubstr(std::string(split(option, ' ')[0]) + ": "));
    }
    EXPECT_EQ(run("convert m.txt --format npy -o m.npy").status, 2) << "it is only read";
    EXPECT_EQ(run("info m.txt --start 9,9").status, 1);
}

} // namespace
} // namespace roulis
