#include "app/files/user_files.h"

#include "core/base/json_limits.h"
#include "core/base/system.h"

#include <filesystem>
#include <map>
#include <mutex>

namespace roulis {
namespace {

namespace fs = std::filesystem;

std::mutex inputsMutex;
/// By path, since the number of a deleted file's inode is soon given to another.
std::map<fs::path, std::string> inputKinds;

bool isSameFile(const fs::path& one, const fs::path& other) {
    std::error_code absent;
    return fs::is_regular_file(one, absent) && fs::equivalent(one, other, absent);
}

bool wouldRuinInput(const std::string& path, FileKind kind) {
    // A stream is added to, and two levels end to end are not a level.
    const bool replaces = kind != otherKind && !destinationOf(path).isStream;
    const std::scoped_lock lock(inputsMutex);
    std::error_code absent;
    std::erase_if(inputKinds, [&](const auto& input) { return !fs::exists(input.first, absent); });
    for (const auto& [input, inputKind] : inputKinds)
        if (isSameFile(input, path) && !(replaces && inputKind == kind))
            return true;
    return false;
}

Result<void> checkReadable(std::string_view json) {
    if (json.size() > maxFileBytes)
        return fail("file.too-large"_id, "the file is larger than the limit of {} MiB", maxFileBytes >> 20);
    return checkJsonLimits(json);
}

} // namespace

void protectInput(const std::string& path, FileKind kind) {
    std::error_code absent;
    const fs::path real = fs::canonical(path, absent);
    const std::scoped_lock lock(inputsMutex);
    if (!absent)
        inputKinds[real] = kind;
}

Result<void> acceptInput(const std::string& path, FileKind kind) {
    protectInput(path, kind);
    if (isSameFile(path, "/dev/stdout"))
        return fail(
            say("file.input-as-stdout"_id, "this file is an input, and standard output would write into it")
                .at(path));
    return {};
}

Result<void> saveFile(const std::string& path, std::string_view bytes, FileKind kind) {
    if (wouldRuinInput(path, kind))
        return fail(
            say("file.input-as-output"_id, "this file is an input, and would be lost; choose another name")
                .at(path));
    if (kind == levelKind || kind == packKind)
        if (const Result<void> readable = checkReadable(bytes); !readable)
            return fail(
                say("file.unreadable"_id, "it could not be opened again: {}", readable.error()).at(path));
    return writeFile(path, bytes);
}

} // namespace roulis
