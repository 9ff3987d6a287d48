// Files that the user names. The program remembers each one that it has read, and writes over it only with a
// file of the same kind, however its path is spelt. Any thread may call these.
#pragma once

#include "core/base/files.h"

namespace roulis {

/// The name of a readable format, or one of those below.
using FileKind = std::string_view;

/// Nothing may replace such an input, and such an output may replace none.
constexpr FileKind otherKind;
constexpr FileKind levelKind = "roulis";
constexpr FileKind packKind = "pack";
constexpr FileKind replayKind = "replay";
constexpr FileKind ticketKind = "ticket";

/// From now on, only a file of this kind may take its place.
void protectInput(const std::string& path, FileKind kind = otherKind);

/// Protects a file that has just been read, and fails if standard output leads into it.
Result<void> acceptInput(const std::string& path, FileKind kind = otherKind);

/// Passes on what was loaded from the path, as acceptInput() allows. A file that failed to load is no input.
template <class T>
Result<T> asInput(const std::string& path, Result<T> loaded, FileKind kind = otherKind) {
    if (const Result<void> accepted = loaded ? acceptInput(path, kind) : Result<void>(); !accepted)
        return accepted.failure();
    return loaded;
}

/// What `parse` makes of the file's bytes. Errors name the file.
template <class Parse>
auto readInput(const std::string& path, Parse parse, FileKind kind = otherKind,
               std::uintmax_t maxBytes = maxFileBytes) -> std::invoke_result_t<Parse, std::string> {
    const Result<std::string> bytes = readFile(path, maxBytes);
    if (!bytes)
        return bytes.failure();
    auto parsed = parse(*bytes);
    if (!parsed)
        return parsed.failure(path);
    return asInput(path, std::move(parsed), kind);
}

/// writeFile(), unless that would ruin an input, or leave a level or a pack that is too large to open.
Result<void> saveFile(const std::string& path, std::string_view bytes, FileKind kind = otherKind);

} // namespace roulis
