#include "core/base/text.h"
#include "core/level/making/code_symbols.h"
#include "core/level/making/scatter.h"
#include "core/level/making/share_code.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using namespace scenes;
using testing::HasSubstr;

TEST(ShareCode, IsShortForAPlainMaze) {
    EXPECT_LE(must(shareCode(generated({.tiling = "hex", .width = 20, .height = 15, .seed = 999}))).size(),
              14U);
}

TEST(ShareCode, BringsBackEverythingButTheTitle) {
    Level level = generated(
        {.tiling = "cairo", .width = 5, .seed = UINT64_MAX, .braid = 0.25, .ends = "border"},
        {.ballRadius = 0.2 + 1e-13, .friction = 0, .bounce = Bounce::mirror, .seaSeed = 1ULL << 62});
    scatterItems(level, {.seed = 3, .holes = 1, .sand = 1.0 / 3});
    level.times = {.limit = 61.5, .gold = 20};
    Level titled = level;
    titled.parameters.title = "Mine";
    EXPECT_EQ(must(levelFromCode(must(shareCode(titled)))), level);
}

TEST(ShareCode, MayBeTypedCarelessly) {
    const Level level = generated({.seed = 256});
    std::string typed = " “";
    for (const char letter : lowerCase(must(shareCode(level))))
        typed += letter == '-' ? " – " : letter == '0' ? "O" : letter == '1' ? "l" : std::string(1, letter);
    EXPECT_EQ(must(levelFromCode(typed + "”\n")), level);
}

TEST(ShareCode, WithAnyWrongSwappedOrMissingSymbolIsRefused) {
    std::string code = must(shareCode(generated({.tiling = "polar", .seed = 123456}, {.ballMass = 2})));
    std::erase(code, '-');
    for (std::size_t at = 0; at < code.size(); ++at) {
        std::vector<std::string> slips{code.substr(0, at), code.substr(0, at) + code.substr(at + 1), code};
        std::swap(slips.back()[at], slips.back()[(at + 1) % code.size()]);
        for (const char wrong : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZ"))
            slips.push_back(code.substr(0, at) + wrong + code.substr(at + 1));
        std::erase(slips, code);
        for (const std::string& slip : slips)
            ASSERT_THAT(errorOf(levelFromCode(slip)), HasSubstr("typing mistake")) << slip;
    }
}

TEST(ShareCode, IsNotGivenForWhatItCouldNotBringBack) {
    EXPECT_THAT(errorOf(shareCode(openRoom(2, 2))), HasSubstr("generated"));
    Level level = generated({});
    level.maze.setOpen(level.maze.doors().members()[0], false);
    EXPECT_THAT(errorOf(shareCode(level)), HasSubstr("edited"));
}

TEST(ShareCode, ThatAsksTooMuchIsRefusedAtOnce) {
    EXPECT_THAT(errorOf(levelFromCode(spellCode({"2", "hex", "8", "8", "0"}))), HasSubstr("another Roulis"));
    EXPECT_THAT(errorOf(levelFromCode(spellCode({"1", "hex", "99999999999", "8", "0"}))),
                HasSubstr("4194304"));
    EXPECT_THAT(errorOf(levelFromCode(spellCode({"1", "hex", "8", "8", "0", "ball.mass", "0"}))),
                HasSubstr("out of range"));
}

TEST(ShareCode, OnlyANewerGeneratorIsRefused) {
    EXPECT_EQ(must(levelFromCode(spellCode({"1", "square", "3", "3", "0"}))).recipe->generator, 1);
    EXPECT_THAT(errorOf(generateLevel({.generator = generatorVersion + 1})),
                testing::HasSubstr("a newer Roulis"));
}

} // namespace
} // namespace roulis
