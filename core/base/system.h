// All that Roulis asks of the operating system, apart from sockets. Each system answers in one file beside
// this. Paths are in UTF-8, and a call that fails leaves the cause in errno.
#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace roulis {

enum class StandardStream { output = 1, error = 2 };

/// Where the bytes that are written to a path end up.
struct FileDestination {
    std::string path;              ///< Past its symbolic links, whether or not a file is there yet.
    bool isStream = false;         ///< A file as some program has it open, such as /dev/stdout.
    std::optional<int> descriptor; ///< If that program is this one.

    bool is(StandardStream stream) const { return descriptor == static_cast<int>(stream); }
};

FileDestination destinationOf(const std::string& path);

/// Null if it cannot be opened.
std::FILE* openBytes(const std::string& path);
/// Does what writeFile() promises.
bool deliverBytes(const std::string& path, std::string_view bytes);
bool mayWriteIn(const std::string& folder);

bool isTerminal(StandardStream stream);
/// Writes what standard output takes without blocking, once it is ready. Gives the count, which may be 0.
std::optional<std::size_t> offerToStandardOutput(std::string_view bytes, int waitMilliseconds);

/// Ctrl-C and its like wait until the work is done, and never go to a thread that it starts.
void withInterruptsHeld(const std::function<void()>& work);
/// Makes a write past `ulimit -f` fail with a message, where it would kill the program. For main().
void surviveFileSizeLimit();
/// The same, for a write to a pipe whose reader has gone.
void surviveBrokenPipes();

/// The processor time that the calling thread has used. For reports: no run depends on it.
double threadSeconds();
/// Zero where the system does not tell.
std::int64_t residentBytes();
/// Asks the allocator to keep freed blocks of up to this size, and not to give them back to the system.
void keepFreedBlocks(int largestBytes);

} // namespace roulis
