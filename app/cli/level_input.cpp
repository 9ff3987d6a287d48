#include "app/cli/level_input.h"

#include "app/cli/progress_meter.h"
#include "app/cli/reading_options.h"
#include "app/print/all_formats.h"
#include "core/level/model/parameter_table.h"

namespace roulis::cli {

std::vector<Option> settingOptions() {
    return {{"--set", "KEY=VALUE", "Change a parameter; may be repeated (see 'list parameters')",
             Option::Use::repeated}};
}

Parameters withSettings(Parameters parameters, const Arguments& arguments) {
    for (const std::string& setting : arguments.all("--set"))
        if (const auto applied = applySetting(parameters, setting); !applied)
            throw Stop{ExitStatus::badUsage, "--set: " + applied.error().message};
    return parameters;
}

std::vector<Option> levelFileOptions() {
    return std::vector<Option>{
               {"FILE", "", "A level, or a maze in any readable format", Option::Use::required}} +
           settingOptions() + readingOptions();
}

LoadedLevel importLevelFile(const std::string& path, const Arguments& arguments) {
    withSettings({}, arguments); // Bad usage is reported before any file is read.
    ReadOptions options = readOptionsFrom(arguments);
    LoadedLevel loaded = withProgress(path, [&](Progress* progress) {
        options.progress = progress;
        return orFail(openLevelFile(path, options));
    });
    for (const Phrase& warning : loaded.warnings)
        warn(fmt::format("{}: {}", path, warning.english()));
    loaded.level.parameters = withSettings(loaded.level.parameters, arguments);
    return loaded;
}

Level loadLevelFile(const std::string& path, const Arguments& arguments) {
    return importLevelFile(path, arguments).level;
}

} // namespace roulis::cli
