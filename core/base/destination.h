// Where the bytes that are written to a path end up.
#pragma once

#include <optional>
#include <string>

namespace roulis {

struct FileDestination {
    std::string path;              ///< Past its symbolic links, whether or not a file is there yet.
    bool isStream = false;         ///< A file as some program has it open: /dev/stdout, or /proc/7/fd/3.
    std::optional<int> descriptor; ///< If that program is this one.
};

FileDestination destinationOf(const std::string& path);

} // namespace roulis
