#include "core/base/files.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/scratch.h"

#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>

#include <sys/resource.h>
#include <unistd.h>

namespace roulis {
namespace {

namespace fs = std::filesystem;
using scenes::errorOf;
using testing::HasSubstr;

TEST(Files, AWriteThatFailsHalfWayLeavesTheOldFileAndNoOther) {
    const scenes::Scratch scratch;
    scratch.write("maze", "old");
    // In a child process, files may grow to 100 bytes, as if the disk were then full.
    const auto writeTooMuch = [&] {
        const rlimit limit{100, 100};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &limit);
        std::_Exit(writeFile(scratch.path("maze"), std::string(10'000, 'x')) ? 0 : 1);
    };
    EXPECT_EXIT(writeTooMuch(), testing::ExitedWithCode(1), "");
    EXPECT_EQ(scratch.read("maze"), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path("")), {}), 1);
}

TEST(Files, AKillInTheMiddleOfAWriteLeavesTheOldFile) {
    const scenes::Scratch scratch;
    scratch.write("maze", "old");
    const auto dieWriting = [&] {
        const rlimit limit{100, 100};
        std::signal(SIGXFSZ, [](int /*signal*/) { std::raise(SIGKILL); });
        setrlimit(RLIMIT_FSIZE, &limit);
        std::ignore = writeFile(scratch.path("maze"), std::string(10'000, 'x'));
    };
    EXPECT_EXIT(dieWriting(), testing::KilledBySignal(SIGKILL), "");
    EXPECT_EQ(scratch.read("maze"), "old");
}

TEST(Files, AReadOnlyFolderIsReportedAndKeepsItsFile) {
    const scenes::Scratch scratch;
    fs::permissions(scratch.write("maze", "old"), fs::perms::all);
    fs::permissions(scratch.path(""), static_cast<fs::perms>(0555));
    const auto writeAsNobody = [&] {
        std::ignore = setuid(65534); // Root may write anywhere.
        fmt::print(stderr, "{}", errorOf(writeFile(scratch.path("maze"), "new")));
        std::_Exit(0);
    };
    EXPECT_EXIT(writeAsNobody(), testing::ExitedWithCode(0), "maze: cannot write: Permission denied");
    fs::permissions(scratch.path(""), fs::perms::owner_all);
    EXPECT_EQ(scratch.read("maze"), "old");
}

TEST(Files, SavingKeepsALinkAndThePermissions) {
    const scenes::Scratch scratch;
    fs::permissions(scratch.write("maze", "old"), fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("maze", scratch.path("link"));
    scratch.write("link", "new");

    EXPECT_TRUE(fs::is_symlink(scratch.path("link")));
    EXPECT_EQ(scratch.read("maze"), "new");
    EXPECT_EQ(fs::status(scratch.path("maze")).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST(Files, ErrorsNameTheFileAndTheCause) {
    const scenes::Scratch scratch;
    EXPECT_THAT(errorOf(readFile(scratch.path("absent"))), HasSubstr("absent: cannot open: No such file"));
    EXPECT_THAT(errorOf(readFile(scratch.path(""))), HasSubstr("Is a directory"));
    EXPECT_THAT(errorOf(writeFile(scratch.path("no/where"), "")),
                HasSubstr("no/where: cannot write: No such"));
    EXPECT_THAT(errorOf(readFile("/dev/zero", 1 << 20)), HasSubstr("larger than the limit of 1 MiB"));
}

} // namespace
} // namespace roulis
