// system.h, for Windows.
#ifdef _WIN32
#include "core/base/system.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <psapi.h>
#include <sys/stat.h>

namespace roulis {
namespace {

namespace fs = std::filesystem;

/// A plain string would be read in the user's code page.
fs::path widePath(const std::string& path) {
    const int size = static_cast<int>(path.size());
    std::wstring wide(path.size(), 0);
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, path.data(), size, wide.data(), size));
    return wide;
}

bool writeAll(int descriptor, std::string_view bytes) {
    constexpr std::size_t mostAtOnce = 1 << 20;
    _setmode(descriptor, _O_BINARY);
    while (!bytes.empty()) {
        const int written =
            _write(descriptor, bytes.data(), static_cast<unsigned>(std::min(bytes.size(), mostAtOnce)));
        if (written < 0)
            return false;
        bytes.remove_prefix(written);
    }
    return true;
}

/// Closes the file, and leaves errno as the first failure set it.
bool fillAndClose(int descriptor, std::string_view bytes, bool toDisk) {
    const bool filled = writeAll(descriptor, bytes) && (!toDisk || _commit(descriptor) == 0);
    const int cause = errno;
    _close(descriptor);
    errno = cause;
    return filled;
}

/// By way of a file in the same folder, whose permissions the new file inherits.
bool replace(const fs::path& target, std::string_view bytes) {
    for (int attempt = 0;; ++attempt) {
        const fs::path temporary =
            target.parent_path() / fmt::format(".roulis-{}-{}.tmp", GetCurrentProcessId(), attempt);
        const int file = _wopen(temporary.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL, _S_IREAD | _S_IWRITE);
        if (file < 0 && errno == EEXIST)
            continue;
        if (file < 0)
            return false;
        std::error_code error;
        if (fillAndClose(file, bytes, true))
            fs::rename(temporary, target, error);
        else
            error.assign(errno, std::generic_category());
        if (!error)
            return true;
        _wunlink(temporary.c_str());
        errno = error.default_error_condition().value();
        return false;
    }
}

HANDLE handleOf(int descriptor) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

} // namespace

FileDestination destinationOf(const std::string& path) {
    // Windows has no names for these, so they keep the ones that they have elsewhere.
    if (path == "/dev/stdout" || path == "/dev/stderr")
        return {path, true,
                static_cast<int>(path == "/dev/stdout" ? StandardStream::output : StandardStream::error)};
    std::error_code error;
    const std::u8string real = fs::weakly_canonical(widePath(path), error).u8string();
    return {error ? path : std::string(real.begin(), real.end())};
}

std::FILE* openBytes(const std::string& path) {
    return _wfopen(widePath(path).c_str(), L"rb");
}

bool deliverBytes(const std::string& path, std::string_view bytes) {
    const FileDestination destination = destinationOf(path);
    if (destination.descriptor)
        return std::fflush(nullptr) == 0 && writeAll(*destination.descriptor, bytes);
    const int old = _wopen(widePath(path).c_str(), _O_WRONLY);
    if (old < 0 && errno != ENOENT)
        return false;
    if (old >= 0 && GetFileType(handleOf(old)) != FILE_TYPE_DISK)
        return fillAndClose(old, bytes, false);
    if (old >= 0)
        _close(old);
    return replace(widePath(destination.path), bytes);
}

bool mayWriteIn(const std::string& folder) {
    // Only an attempt takes the folder's access list into account.
    const fs::path trial = widePath(folder) / fmt::format(".roulis-{}.tmp", GetCurrentProcessId());
    const int file = _wopen(trial.c_str(), _O_WRONLY | _O_CREAT | _O_TEMPORARY, _S_IREAD | _S_IWRITE);
    return file >= 0 && _close(file) == 0;
}

bool isTerminal(StandardStream stream) {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(static_cast<int>(stream)), &mode) != 0;
}

std::optional<std::size_t> offerToStandardOutput(std::string_view bytes, int /*waitMilliseconds*/) {
    // A pipe cannot be asked whether it has room, so here a reader that stalls does hold up the writer.
    if (!writeAll(static_cast<int>(StandardStream::output), bytes))
        return std::nullopt;
    return bytes.size();
}

void withInterruptsHeld(const std::function<void()>& work) {
    work(); // Ctrl-C comes on a thread of its own.
}

// Such writes only fail here, and the allocator has no such setting.
void surviveFileSizeLimit() {}
void surviveBrokenPipes() {}
void keepFreedBlocks(int /*largestBytes*/) {}

double threadSeconds() {
    FILETIME created{};
    FILETIME ended{};
    FILETIME kernel{};
    FILETIME user{};
    GetThreadTimes(GetCurrentThread(), &created, &ended, &kernel, &user);
    const auto seconds = [](FILETIME time) {
        return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) * 1e-7;
    };
    return seconds(kernel) + seconds(user);
}

std::int64_t residentBytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return static_cast<std::int64_t>(counters.WorkingSetSize);
}

} // namespace roulis
#endif
