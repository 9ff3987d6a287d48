#include "core/base/files.h"
#include "core/base/system.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/scratch.h"

#include <gmock/gmock.h>

#include <filesystem>
#include <numeric>

namespace roulis {
namespace {

namespace fs = std::filesystem;
using scenes::errorOf;
using testing::HasSubstr;

TEST(Files, EveryByteComesBackAndOneFileIsLeftUnderItsName) {
    const scenes::Scratch scratch;
    std::string bytes(256, 0);
    std::iota(bytes.begin(), bytes.end(), 0);
    scratch.write("Été 迷路", bytes + " and more");
    scratch.write("Été 迷路", bytes + "\r\n");
    EXPECT_EQ(scratch.read("Été 迷路"), bytes + "\r\n");

    const std::vector<fs::path> left(fs::directory_iterator(scratch.path("")), {});
    ASSERT_EQ(left.size(), 1U);
    EXPECT_TRUE(left[0].filename() == fs::path(u8"Été 迷路"));
    EXPECT_EQ(fs::file_size(left[0]), 258U);
}

TEST(Files, AFolderIsNotReplaced) {
    const scenes::Scratch scratch;
    fs::create_directory(scratch.path("folder"));
    EXPECT_THAT(errorOf(writeFile(scratch.path("folder"), "new")), HasSubstr("folder: cannot write"));
    EXPECT_TRUE(fs::is_directory(scratch.path("folder")));
}

TEST(Files, StandardOutputHasOneNameOnEverySystem) {
    EXPECT_TRUE(destinationOf("/dev/stdout").is(StandardStream::output));
    EXPECT_FALSE(destinationOf("/dev/stderr").is(StandardStream::output));
    testing::internal::CaptureStdout();
    const bool written = writeFile("/dev/stdout", "one ").has_value();
    const std::optional<std::size_t> taken = offerToStandardOutput("two", 0);
    const bool seemsATerminal = isTerminal(StandardStream::output);
    EXPECT_EQ(testing::internal::GetCapturedStdout(), "one two");
    EXPECT_TRUE(written);
    EXPECT_EQ(taken, 3U);
    EXPECT_FALSE(seemsATerminal);
}

TEST(Files, AskingAboutAFolderLeavesNothingInIt) {
    const scenes::Scratch scratch;
    EXPECT_TRUE(mayWriteIn(scratch.path("")));
    EXPECT_TRUE(fs::is_empty(scratch.path("")));
    EXPECT_FALSE(mayWriteIn(scratch.write("maze", "")));
}

TEST(Files, ErrorsNameTheFileAndTheCause) {
    const scenes::Scratch scratch;
    EXPECT_THAT(errorOf(readFile(scratch.path("absent"))), HasSubstr("absent: cannot open: No such file"));
    EXPECT_THAT(errorOf(writeFile(scratch.path("no/where"), "")),
                HasSubstr("no/where: cannot write: No such"));
    EXPECT_THAT(errorOf(readFile(scratch.write("large", std::string(2 << 20, 'x')), 1 << 20)),
                HasSubstr("larger than the limit of 1 MiB"));
}

} // namespace
} // namespace roulis
