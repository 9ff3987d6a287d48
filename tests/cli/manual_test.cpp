// The examples in the docs and in --help, run as they stand, on each sort of level.
#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/scratch.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace roulis {
namespace {

namespace fs = std::filesystem;
using scenes::must;
using testing::HasSubstr;

constexpr std::array levelOptions{"", "--items 0.5 --seed 2", "--set scene=sea",
                                  "--items 0.5 --seed 2 --set scene=sea"};

/// Those that need a display, a server or another program have tests of their own.
bool runsAlone(std::string_view line) {
    return line.starts_with("printf ") ||
           (line.starts_with("roulis-cli ") && !line.starts_with("roulis-cli bot "));
}

std::vector<std::string> shellBlocksOf(const std::string& page) {
    std::vector<std::string> blocks;
    bool inside = false;
    for (const std::string_view line : splitLines(page)) {
        if (line.starts_with("```"))
            inside = line == "```sh";
        if (line == "```sh")
            blocks.emplace_back();
        else if (inside && runsAlone(line))
            (blocks.back() += line) += '\n';
    }
    std::erase(blocks, "");
    return blocks;
}

class Manual : public testing::Test {
protected:
    /// The files that the examples take for granted.
    Manual() {
        fs::create_directories(scratch.path("resources/levels"));
        for (const char* name :
             {"resources/levels/campaign.roulispack", "campaign.roulispack", "mine.roulispack"})
            fs::copy("tests/fixtures/1/two.roulispack", scratch.path(name));
        fs::copy("tests/fixtures/1/shared.roulis", scratch.path("extra.roulis"));
        fs::copy("resources/models/lighthouse.gmesh", scratch.path("tower.gmesh"));
        for (const std::string name : {"controller.py", "owl.svg", "boat.svg", "cat.svg"})
            fs::copy("docs/examples/" + name, scratch.path(name));
        scratch.write("tilts.csv", "tick,tilt_x,tilt_y\n0,10,0\n");
    }

    void run(const std::string& example) const {
        const bool takesALevel = example.find(" maze.roulis") != std::string::npos ||
                                 example.find(" run.replay") != std::string::npos;
        for (const char* options : std::span(levelOptions).first(takesALevel ? levelOptions.size() : 1)) {
            scratch.write("example", fmt::format("roulis-cli generate --size 5x5 {} -o maze.roulis\n"
                                                 "roulis-cli prove maze.roulis -o run.replay\n{}",
                                                 options, example));
            const scenes::Outcome outcome = scratch.run("bash -e example");
            EXPECT_EQ(outcome.status, 0) << options << '\n' << example << outcome.err;
        }
    }

    scenes::Outcome control(const std::string& options) const {
        return scratch.run("roulis-cli generate -o m.roulis " + options +
                           " && python3 controller.py m.roulis");
    }

    scenes::Scratch scratch;
};

TEST_F(Manual, ShowsTheExamplesAsTheyAre) {
    const std::string page = must(readFile("docs/embedding.md"));
    for (const std::string name : {"roll.cpp", "CMakeLists.txt", "controller.py"})
        EXPECT_NE(page.find(must(readFile("docs/examples/" + name))), std::string::npos) << name;
}

TEST_F(Manual, ItsCommandsWork) {
    int blocks = 0;
    for (const fs::directory_entry& page : fs::directory_iterator("docs")) {
        if (page.path().extension() != ".md")
            continue;
        for (const std::string& block : shellBlocksOf(must(readFile(page.path())))) {
            run(block);
            ++blocks;
        }
    }
    EXPECT_GE(blocks, 10);
}

TEST_F(Manual, TheExampleInEachCommandsHelpWorks) {
    for (const std::string command : {"list", "generate", "convert", "info", "simulate", "env", "prove",
                                      "verify", "share", "redeem", "unpack", "pack", "prop", "book"}) {
        const std::string help = scratch.run("roulis-cli " + command + " --help").out;
        const std::size_t example = help.rfind("  roulis-cli " + command);
        ASSERT_NE(example, std::string::npos) << help;
        run(help.substr(example));
    }
}

TEST_F(Manual, TheControllerWinsOnATableAndAtSea) {
    for (const std::string options : {"", "--tiling hex --seed 1", "--set scene=sea"}) {
        const scenes::Outcome outcome = control(options);
        EXPECT_EQ(outcome.status, 0) << options << '\n' << outcome.err;
        EXPECT_THAT(outcome.out, HasSubstr("won after"));
    }
}

TEST_F(Manual, TheControllerWinsAmongItems) {
    for (const std::string options : {"--items 0.5", "--items 1 --tiling hex", "--items 1 --set scene=sea"}) {
        const scenes::Outcome outcome = control(options);
        EXPECT_EQ(outcome.err, "") << options;
        EXPECT_THAT(outcome.out, HasSubstr("won after")) << options;
    }
}

} // namespace
} // namespace roulis
