#include "core/base/files.h"

#include "core/base/text.h"

#include <array>
#include <cstdio>
#include <filesystem>
#include <memory>

#include <unistd.h>

namespace roulis {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

tl::unexpected<Error> systemFailure(const std::string& path, std::string_view action) {
    return fail("{}: cannot {}: {}", path, action, std::generic_category().message(errno));
}

bool writeAll(const File& file, std::string_view bytes) {
    return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
           std::fflush(file.get()) == 0;
}

/// A new file in the target's folder, since a rename is atomic only within one file system.
File createBeside(const fs::path& target, fs::path& created) {
    for (int attempt = 0;; ++attempt) {
        created = target.parent_path() / fmt::format(".roulis-{}-{}.tmp", getpid(), attempt);
        File file(std::fopen(created.c_str(), "wbx"));
        if (file || errno != EEXIST)
            return file;
    }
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
        return fail("{}: the file is larger than the limit of {} MiB", path, maxBytes >> 20);
    return bytes;
}

Result<void> writeFile(const std::string& path, std::string_view bytes) {
    std::error_code absent;
    const fs::file_status old = fs::status(path, absent);
    if (fs::exists(old) && !fs::is_regular_file(old)) { // A device or a pipe is written to, not replaced.
        if (!writeAll(File(std::fopen(path.c_str(), "wb")), bytes))
            return systemFailure(path, "write");
        return {};
    }
    if (fs::exists(old) && access(path.c_str(), W_OK) != 0)
        return systemFailure(path, "write");

    // A link keeps pointing at its file, and the file keeps its permissions.
    const fs::path target = fs::exists(old) ? fs::canonical(path, absent) : fs::path(path);
    fs::path temporary;
    const File file = createBeside(target, temporary);
    if (file && fs::exists(old))
        fs::permissions(temporary, old.permissions(), absent);
    if (writeAll(file, bytes) && fsync(fileno(file.get())) == 0 &&
        std::rename(temporary.c_str(), target.c_str()) == 0)
        return {};
    auto failure = systemFailure(path, "write");
    if (file)
        fs::remove(temporary, absent);
    return failure;
}

std::string extensionOf(const std::string& path) {
    return lowerCase(fs::path(path).extension().string());
}

} // namespace roulis
