// How commands come by a level: a file in any readable format, and --set.
#pragma once

#include "app/cli/command.h"
#include "core/base/files.h"
#include "core/level/model/level.h"

namespace roulis::cli {

/// --set
std::vector<Option> settingOptions();
Parameters withSettings(Parameters parameters, const Arguments& arguments);

/// FILE and --set.
std::vector<Option> levelFileOptions();
/// Prints the reader's warnings, and applies --set.
Level loadLevelFile(const std::string& path, const Arguments& arguments);

/// What `parse` makes of the file's text. Its error ends the command, under the file's name.
template <class Parse>
auto parseFile(const std::string& path, Parse parse) {
    auto parsed = parse(orFail(readFile(path)));
    if (!parsed)
        throw Stop{ExitStatus::failed, fmt::format("{}: {}", path, parsed.error().message)};
    return std::move(*parsed);
}

} // namespace roulis::cli
