#ifndef _WIN32
#include "core/base/files.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/scratch.h"

#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>

#include <fcntl.h>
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

TEST(Files, AKillInTheMiddleOfAWriteLeavesTheOldFileAndNoOther) {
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
    EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path("")), {}), 1);
}

TEST(Files, AnInterruptAtAnyMomentLeavesOneWholeFile) {
    const scenes::Scratch scratch;
    const std::string content(10'000, 'x');
    scratch.write("maze", content);
    for (int round = 0; round < 100; ++round) {
        const int signal = round % 2 == 0 ? SIGINT : SIGTERM;
        const auto writeUntilStopped = [&] {
            std::signal(signal, SIG_DFL);
            sigevent event{.sigev_signo = signal, .sigev_notify = SIGEV_SIGNAL};
            timer_t timer{};
            timer_create(CLOCK_MONOTONIC, &event, &timer);
            const itimerspec delay{.it_value = {.tv_nsec = 1 + round * 20'000L}};
            timer_settime(timer, 0, &delay, nullptr);
            for (int write = 0; write < 100'000; ++write)
                scratch.write("maze", content);
        };
        ASSERT_EXIT(writeUntilStopped(), testing::KilledBySignal(signal), "");
        ASSERT_EQ(scratch.read("maze"), content);
        ASSERT_EQ(std::distance(fs::directory_iterator(scratch.path("")), {}), 1);
    }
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

TEST(Files, ALinkToNothingIsWrittenThrough) {
    const scenes::Scratch scratch;
    fs::create_directory(scratch.path("sub"));
    fs::create_symlink("../maze", scratch.path("sub/inner"));
    fs::create_symlink("sub/inner", scratch.path("outer"));
    scratch.write("outer", "new");
    EXPECT_TRUE(fs::is_symlink(scratch.path("outer")) && fs::is_symlink(scratch.path("sub/inner")));
    EXPECT_EQ(scratch.read("maze"), "new");

    fs::create_symlink("loop", scratch.path("loop"));
    EXPECT_THAT(errorOf(writeFile(scratch.path("loop"), "")), HasSubstr("Too many levels"));
    EXPECT_TRUE(fs::is_symlink(scratch.path("loop")));
}

TEST(Files, AFileThatIsOpenOnlyForReadingIsNotWrittenThroughItsDescriptor) {
    const scenes::Scratch scratch;
    const int descriptor = open(scratch.write("maze", "old").c_str(), O_RDONLY);
    EXPECT_THAT(errorOf(writeFile(fmt::format("/dev/fd/{}", descriptor), "new")),
                HasSubstr("Bad file descriptor"));
    close(descriptor);
    EXPECT_EQ(scratch.read("maze"), "old");
}

TEST(Files, AFolderAndAnEndlessDeviceAreNotRead) {
    const scenes::Scratch scratch;
    EXPECT_THAT(errorOf(readFile(scratch.path(""))), HasSubstr("Is a directory"));
    EXPECT_THAT(errorOf(readFile("/dev/zero", 1 << 20)), HasSubstr("larger than the limit of 1 MiB"));
}

} // namespace
} // namespace roulis
#endif
