#include "core/base/files.h"

#include "core/base/system.h"
#include "core/base/text.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>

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

} // namespace

Result<std::string> readFile(const std::string& path, std::uintmax_t maxBytes) {
    const File file(openBytes(path));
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
    if (!deliverBytes(path, bytes))
        return systemFailure(path, "write");
    return {};
}

std::string extensionOf(const std::string& path) {
    return lowerCase(fs::path(path).extension().string());
}

} // namespace roulis
