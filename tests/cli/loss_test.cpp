// No command loses a file, and what a command writes can be read.
#include "core/base/files.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/scratch.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace roulis {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Loss : public testing::Test {
protected:
    Loss() {
        fs::copy("resources/models/oar.gmesh", scratch.path("oar.gmesh"));
        fs::copy("tests/fixtures/1/two.roulispack", scratch.path("two.roulispack"));
        output("roulis-cli generate --size 4x4 -o m.roulis");
    }

    std::string output(const std::string& command) const {
        const scenes::Outcome outcome = scratch.run(command);
        EXPECT_EQ(outcome.status, 0) << command << '\n' << outcome.err;
        return outcome.out;
    }

    void expectKept(const std::string& file, const std::string& command) const {
        const std::string before = scratch.read(file);
        const scenes::Outcome outcome = scratch.run("roulis-cli " + command);
        EXPECT_EQ(outcome.status, 1) << command;
        EXPECT_THAT(outcome.err, HasSubstr("this file is an input")) << command;
        EXPECT_EQ(scratch.read(file), before) << command;
    }

    scenes::Scratch scratch;
};

TEST_F(Loss, NoCommandReplacesAnInputWithAnotherKindOfFile) {
    output(
        "roulis-cli convert m.roulis -o g.json && roulis-cli convert m.roulis --format bitmap -o map.png && "
        "roulis-cli unpack two.roulispack -o levels && mv levels/01*.roulis first && "
        "sed -i 's|\"01.*roulis\"|\"../first\"|' levels/index.json");
    scratch.write("2.txt", "....\n.##.\n....\n");
    scratch.write("pic.png", "P1\n3 3\n1 1 1\n1 0 1\n1 1 1\n");
    for (const auto& [file, command] : std::vector<std::pair<std::string, std::string>>{
             {"m.roulis", "prove m.roulis -o m.roulis"},
             {"m.roulis", "convert m.roulis --format svg -o m.roulis"},
             {"map.png", "convert map.png -o map.png"},
             {"two.roulispack", "book two.roulispack -o two.roulispack"},
             {"m.roulis", "book two.roulispack m.roulis --format pdf -o m.roulis"},
             {"pic.png", "generate --mask pic.png -o pic.png"},
             {"2.txt", "generate --mask 2.txt --count 3 -o {seed}.txt"},
             {"g.json", "generate --tiling-file g.json -o g.json"},
             {"oar.gmesh", "prop m.roulis oar.gmesh -o oar.gmesh"},
             {"m.roulis", "prop m.roulis oar.gmesh --format glb -o m.roulis"},
             {"levels/index.json", "pack levels/index.json -o levels/index.json"},
             {"first", "pack levels/index.json -o first"}})
        expectKept(file, command);
}

TEST_F(Loss, AnInputIsKnownUnderEverySpelling) {
    output(
        "mkdir sub && ln -s m.roulis soft && ln -s ../soft sub/softer && ln m.roulis hard && ln -s . here");
    for (const std::string name : {"./m.roulis", "sub/../m.roulis", "\"$PWD\"//m.roulis", "soft",
                                   "sub/softer", "hard", "here/m.roulis"}) {
        expectKept("m.roulis", "prove m.roulis -o " + name);
        expectKept("m.roulis", "prove " + name + " -o m.roulis");
    }
    expectKept("m.roulis", "prove /dev/stdin -o m.roulis <m.roulis");
    for (const std::string stream :
         {"- >>m.roulis", "/dev/stdout >>m.roulis", "/dev/fd/3 3>>hard", "/proc/self/fd/3 3<>m.roulis"})
        expectKept("m.roulis", "convert m.roulis --format roulis -o " + stream);
    expectKept("m.roulis", "info m.roulis >>m.roulis");
}

TEST_F(Loss, AFileIsStillRewrittenAsItsOwnKind) {
    output("roulis-cli convert m.roulis --set title=Anew -o ./m.roulis && "
           "roulis-cli prop m.roulis oar.gmesh -o m.roulis && "
           "roulis-cli convert m.roulis -o m.txt && roulis-cli convert m.txt -o m.txt && "
           "roulis-cli pack two.roulispack -o two.roulispack");
    EXPECT_THAT(scratch.read("m.roulis"), testing::AllOf(HasSubstr("Anew"), HasSubstr("\"oar\"")));
}

TEST_F(Loss, StreamsAreWrittenAsTheShellOpenedThem) {
    const std::string maze = output("roulis-cli convert m.roulis --format blocks -o -");
    for (const std::string stream :
         {"/dev/stdout >>log", "/dev/stderr 2>>log", "/dev/fd/5 5>>log", "out >>log"}) {
        output("ln -sf /dev/stdout out; echo old >log; roulis-cli convert m.roulis --format blocks -o " +
               stream);
        EXPECT_EQ(scratch.read("log"), "old\n" + maze) << stream;
    }
    output("{ echo head; roulis-cli convert m.roulis --format blocks -o /dev/stdout; echo tail; } >log");
    EXPECT_EQ(scratch.read("log"), "head\n" + maze + "tail\n");
    output("roulis-cli prove m.roulis -o /dev/stdout >run.replay && roulis-cli verify run.replay");
}

TEST_F(Loss, ASettingReachesEveryLevelOfAPackHoweverItIsGiven) {
    output("roulis-cli unpack two.roulispack -o levels && "
           "roulis-cli pack levels/index.json --set ball.mass=2.5 -o files.roulispack && "
           "roulis-cli pack two.roulispack --set ball.mass=2.5 -o whole.roulispack");
    EXPECT_THAT(scratch.read("whole.roulispack"), HasSubstr("\"ball.mass\": 2.5"));
    EXPECT_EQ(scratch.read("whole.roulispack"), scratch.read("files.roulispack"));
}

TEST_F(Loss, AnUnpackThatFailedCanBeRunAgain) {
    // The first level is within the limit, of 512 bytes a block, and the second is not.
    const scenes::Outcome failed = scratch.run("ulimit -f 3; roulis-cli unpack two.roulispack -o levels");
    ASSERT_EQ(failed.status, 1);
    ASSERT_THAT(output("ls -A levels"), testing::MatchesRegex("01[^\n]*\n"));

    output("cp -r levels edited && echo >>$(ls edited/01*)");
    EXPECT_THAT(scratch.run("roulis-cli unpack two.roulispack -o edited").err, HasSubstr("not empty"));

    output("roulis-cli unpack two.roulispack -o levels && ln -s new link && "
           "roulis-cli unpack two.roulispack -o link/ && diff -r levels new");
    EXPECT_THAT(scratch.run("roulis-cli unpack two.roulispack -o levels").err, HasSubstr("not empty"));
}

TEST_F(Loss, ALimitOnFileSizeIsAnErrorWithItsCause) {
    const std::string before = scratch.read("m.roulis");
    for (const std::string command :
         {"generate --size 99x99 -o m.roulis", "generate --format svg -o - >big",
          "generate --format svg -o /dev/stdout >big", "simulate m.roulis >big"}) {
        const scenes::Outcome outcome = scratch.run("ulimit -f 1; roulis-cli " + command);
        EXPECT_EQ(outcome.status, 1) << command;
        EXPECT_THAT(outcome.err, HasSubstr("File too large")) << command;
    }
    EXPECT_EQ(scratch.run("ulimit -f 0; roulis-cli generate -o m.roulis").status, 1);
    EXPECT_EQ(scratch.read("m.roulis"), before);
}

TEST_F(Loss, AnyTextReadsBackFromEveryFile) {
    const std::string text =
        "<&\"\uFFFE\uFFFF\x01\x1B\x7F\r\n\u0085\u2028\xED\xA0\x80\xC0\x80\xF4\x90\xFF]]>\xE2";
    scratch.write("text", text);
    scratch.write(text + ".txt", "....\n.##.\n....\n");
    fs::copy(scratch.path("oar.gmesh"), scratch.path(text + ".gmesh"));
    output(R"sh(set -e; t=$(cat text)
        roulis-cli generate --mask "$t.txt" --set "title=$t" -o a.roulis
        roulis-cli prop a.roulis "$t.gmesh" -o a.roulis
        roulis-cli convert a.roulis -o b.roulis; cmp a.roulis b.roulis
        roulis-cli prove a.roulis -o a.replay; roulis-cli verify a.replay --json | python3 -m json.tool
        roulis-cli unpack two.roulispack -o two; roulis-cli pack two/index.json --set "title=$t" -o a.roulispack
        roulis-cli unpack a.roulispack -o levels; roulis-cli pack levels/index.json -o b.roulispack
        cmp a.roulispack b.roulispack
        roulis-cli book a.roulis --title "$t" -o a.pdf; pdftotext a.pdf
        roulis-cli convert a.roulis --format laser-svg -o laser.svg
        for format in svg 3mf dxf glb; do roulis-cli convert a.roulis -o a.$format; done)sh");
    for (const char* file : {"a.svg", "laser.svg", "a.3mf", "a.dxf", "a.glb"})
        EXPECT_THAT(output(fmt::format("/usr/bin/python3 -X utf8 '{}' {}",
                                       fs::absolute("tests/cli/read_back.py").string(), file)),
                    HasSubstr("title <&\""));
}

} // namespace
} // namespace roulis
