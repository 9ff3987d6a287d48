// system.h, for Linux and the other Unix systems.
#ifndef _WIN32
#include "core/base/system.h"
#include "core/base/text.h"

#include <algorithm>
#include <cerrno>
#include <climits>
#include <csignal>
#include <ctime>
#include <filesystem>
#include <fstream>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace roulis {
namespace {

namespace fs = std::filesystem;

class HeldSignals {
public:
    HeldSignals() {
        sigset_t held;
        sigemptyset(&held);
        for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM})
            sigaddset(&held, signal);
        pthread_sigmask(SIG_BLOCK, &held, &before_);
    }
    ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;

private:
    sigset_t before_{};
};

/// Closing it leaves errno alone, so that a failure can be reported afterwards.
class Descriptor {
public:
    Descriptor(const fs::path& path, int flags) : number_(open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
    ~Descriptor() {
        const int cause = errno;
        if (number_ >= 0)
            close(number_);
        errno = cause;
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    explicit operator bool() const { return number_ >= 0; }
    int number() const { return number_; }

private:
    int number_;
};

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written >= 0)
            bytes.remove_prefix(written);
        else if (pollfd room{descriptor, POLLOUT}; errno != EAGAIN || poll(&room, 1, -1) < 0)
            return false;
    }
    return true;
}

bool append(const FileDestination& destination, std::string_view bytes) {
    if (destination.descriptor)
        return std::fflush(nullptr) == 0 && writeAll(*destination.descriptor, bytes);
    const Descriptor file(destination.path, O_WRONLY | (destination.isStream ? O_APPEND : 0));
    return file && writeAll(file.number(), bytes);
}

bool fill(const Descriptor& file, std::optional<mode_t> permissions, std::string_view bytes) {
    if (permissions)
        fchmod(file.number(), *permissions); // Some file systems have none.
    return writeAll(file.number(), bytes) && fsync(file.number()) == 0;
}

/// In the target's folder, since a rename is atomic only within one file system. `create` makes the file
/// under the name that it is given, or fails with EEXIST.
template <class Create>
bool renameFromBeside(const fs::path& target, Create create) {
    const HeldSignals untilTheNameIsGone;
    for (int attempt = 0;; ++attempt) {
        const fs::path temporary = target.parent_path() / fmt::format(".roulis-{}-{}.tmp", getpid(), attempt);
        const bool created = create(temporary);
        if (!created && errno == EEXIST)
            continue;
        if (created && std::rename(temporary.c_str(), target.c_str()) == 0)
            return true;
        const int cause = errno;
        unlink(temporary.c_str());
        errno = cause;
        return false;
    }
}

/// The file has no name until it is whole, so nothing that ends the program can leave a part of it behind.
bool replace(const fs::path& target, std::optional<mode_t> permissions, std::string_view bytes) {
#ifdef O_TMPFILE
    if (const Descriptor unnamed(target.parent_path() / ".", O_WRONLY | O_TMPFILE); unnamed) {
        if (!fill(unnamed, permissions, bytes))
            return false;
        const std::string handle = fmt::format("/proc/self/fd/{}", unnamed.number());
        const auto name = [&](const fs::path& path) {
            return linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
        };
        if (name(target) || renameFromBeside(target, name))
            return true;
    }
#endif
    // FAT and NFS, among others, have no unnamed files.
    return renameFromBeside(target, [&](const fs::path& path) {
        const Descriptor file(path, O_WRONLY | O_CREAT | O_EXCL);
        return file && fill(file, permissions, bytes);
    });
}

} // namespace

FileDestination destinationOf(const std::string& path) {
    constexpr int mostLinks = 40; // As the kernel has it, which will report the loop.
    fs::path reached = path;
    for (int link = 0; link < mostLinks; ++link) {
        std::error_code error;
        const fs::path folder = fs::canonical(reached.parent_path() / ".", error);
        const Result<std::uint64_t> number = parseUnsigned(reached.filename().native());
        const bool inDev = folder == "/dev/fd"; // On Linux, that is a link into /proc.
        if ((inDev || folder.native().starts_with("/proc/")) && folder.filename() == "fd" && number &&
            *number <= INT_MAX) {
            const bool ours =
                inDev || folder.native().starts_with((fs::canonical("/proc/self", error) / "").native());
            return {reached, true, ours ? std::optional(static_cast<int>(*number)) : std::nullopt};
        }
        const fs::path target = fs::read_symlink(reached, error);
        if (error)
            break;
        reached = folder / target;
    }
    return {reached};
}

std::FILE* openBytes(const std::string& path) {
    return std::fopen(path.c_str(), "rb");
}

bool deliverBytes(const std::string& path, std::string_view bytes) {
    const FileDestination destination = destinationOf(path);
    if (destination.isStream)
        return append(destination, bytes);
    struct stat old{};
    if (stat(path.c_str(), &old) != 0)
        return errno == ENOENT && replace(destination.path, std::nullopt, bytes);
    if (!S_ISREG(old.st_mode))
        return append(destination, bytes);
    return access(path.c_str(), W_OK) == 0 && replace(destination.path, old.st_mode & ~S_IFMT, bytes);
}

bool mayWriteIn(const std::string& folder) {
    return access((fs::path(folder) / ".").c_str(), W_OK) == 0;
}

bool isTerminal(StandardStream stream) {
    return isatty(static_cast<int>(stream)) != 0;
}

std::optional<std::size_t> offerToStandardOutput(std::string_view bytes, int waitMilliseconds) {
    if (pollfd room{STDOUT_FILENO, POLLOUT}; poll(&room, 1, waitMilliseconds) <= 0)
        return 0;
    // A pipe that is ready takes this much without blocking.
    const ssize_t written = write(STDOUT_FILENO, bytes.data(), std::min<std::size_t>(bytes.size(), PIPE_BUF));
    if (written < 0 && errno != EAGAIN && errno != EINTR)
        return std::nullopt;
    return std::max<ssize_t>(written, 0);
}

void withInterruptsHeld(const std::function<void()>& work) {
    const HeldSignals held;
    work();
}

void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

void surviveBrokenPipes() {
    std::signal(SIGPIPE, SIG_IGN);
}

double threadSeconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

std::int64_t residentBytes() {
    std::int64_t allPages = 0;
    std::int64_t residentPages = 0;
    std::ifstream("/proc/self/statm") >> allPages >> residentPages;
    return residentPages * sysconf(_SC_PAGESIZE);
}

void keepFreedBlocks([[maybe_unused]] int largestBytes) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, largestBytes);
    mallopt(M_TRIM_THRESHOLD, 3 * largestBytes);
#endif
}

} // namespace roulis
#endif
