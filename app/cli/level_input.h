// How commands come by a level: a file in any readable format, and --set.
#pragma once

#include "app/cli/command.h"
#include "app/files/user_files.h"
#include "core/formats/formats.h"

namespace roulis::cli {

/// --set
std::vector<Option> settingOptions();
Parameters withSettings(Parameters parameters, const Arguments& arguments);

/// FILE, --set and the options of reading.
std::vector<Option> levelFileOptions();
/// Prints the reader's warnings, and applies --set.
Level loadLevelFile(const std::string& path, const Arguments& arguments);
/// The same, with how the file was understood.
LoadedLevel importLevelFile(const std::string& path, const Arguments& arguments);

} // namespace roulis::cli
