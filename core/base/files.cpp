#include "core/base/files.h"

#include "core/base/destination.h"
#include "core/base/held_signals.h"
#include "core/base/text.h"

#include <array>
#include <cstdio>
#include <filesystem>
#include <memory>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace roulis {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

tl::unexpected<Error> systemFailure(const std::string& path, std::string_view action) {
    return fail(say("file.cannot"_id, "cannot {}: {}", term(action), systemCause(errno)).at(path));
}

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

// These return whether they worked, and leave the cause in errno.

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
    // FAT and NFS, among others, have no unnamed files.
    return renameFromBeside(target, [&](const fs::path& path) {
        const Descriptor file(path, O_WRONLY | O_CREAT | O_EXCL);
        return file && fill(file, permissions, bytes);
    });
}

bool deliver(const std::string& path, std::string_view bytes) {
    const FileDestination destination = destinationOf(path);
    if (destination.isStream)
        return append(destination, bytes);
    struct stat old{};
    if (stat(path.c_str(), &old) != 0)
        return errno == ENOENT && replace(destination.path, std::nullopt, bytes);
    if (!S_ISREG(old.st_mode))
        return append(destination, bytes);
    return access(path.c_str(), W_OK) == 0 && replace(destination.path, old.st_mode & ALLPERMS, bytes);
}

} // namespace

Result<std::string> readFile(const std::string& path, std::uintmax_t maxBytes) {
    const File file(std::fopen(path.c_str(), "rb"));
    if (!file)
        return systemFailure(path, "open");
    std::error_code unknownSize; // A pipe has none.
    const std::uintmax_t size = fs::file_size(path, unknownSize);
    bool tooLarge = !unknownSize && size > maxBytes;

    std::string bytes;
    bytes.reserve(unknownSize || tooLarge ? 0 : size);
    std::array<char, 65536> block;
    while (!tooLarge && std::feof(file.get()) == 0) {
        const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
        if (std::ferror(file.get()) != 0)
            return systemFailure(path, "read");
        tooLarge = bytes.size() + count > maxBytes;
        bytes.append(block.data(), tooLarge ? 0 : count);
    }
    if (tooLarge)
        return fail(
            say("file.too-large"_id, "the file is larger than the limit of {} MiB", maxBytes >> 20).at(path));
    return bytes;
}

Result<void> writeFile(const std::string& path, std::string_view bytes) {
    if (!deliver(path, bytes))
        return systemFailure(path, "write");
    return {};
}

std::string extensionOf(const std::string& path) {
    return lowerCase(fs::path(path).extension().string());
}

} // namespace roulis
