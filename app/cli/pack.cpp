#include "core/game/modes/pack.h"
#include "app/cli/commands.h"
#include "app/cli/level_input.h"
#include "app/cli/level_output.h"
#include "core/base/text.h"
#include "core/level/files/level_json.h"

#include <filesystem>

namespace roulis::cli {
namespace {

namespace fs = std::filesystem;

/// "07-thin-ice.roulis"
std::string fileNameFor(std::size_t number, const Level& level) {
    std::string name = fmt::format("{:02}-", number);
    for (const char letter : lowerCase(level.parameters.title.substr(0, 60))) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9'))
            name += letter;
        else if (name.back() != '-')
            name += '-';
    }
    if (name.back() == '-')
        name.pop_back();
    return name + ".roulis";
}

ExitStatus runPack(const Arguments& arguments) {
    withSettings({}, arguments);
    const std::string& index = arguments.text("INDEX");
    const LevelLoader load = [&](const std::string& file) -> Result<Level> {
        return loadLevelFile(fs::path(index).parent_path() / file, arguments);
    };
    const Pack pack = parseFile(index, [&](std::string_view text) { return parsePackIndex(text, load); });
    writeOutput(arguments.text("--output"), packJson(pack));
    return ExitStatus::done;
}

ExitStatus runUnpack(const Arguments& arguments) {
    const Pack pack = parseFile(arguments.text("PACK"), parsePack);
    const fs::path folder = arguments.text("--output");
    fs::create_directories(folder);
    if (!fs::is_empty(folder))
        throw Stop{ExitStatus::failed, fmt::format("{}: the folder is not empty", folder.string())};
    std::vector<std::string> files;
    for (const PackLevel& entry : pack.levels) {
        files.push_back(fileNameFor(files.size() + 1, entry.level));
        writeOutput(folder / files.back(), levelJson(entry.level));
    }
    writeOutput(folder / "index.json", packIndexJson(pack, files));
    return ExitStatus::done;
}

} // namespace

Command packCommand() {
    const std::vector<Option> options{
        {"INDEX", "", "An index.json, as 'unpack' writes one", Option::Use::required},
        {"-o,--output", "PACK", "The pack to write", Option::Use::required}};
    return {"pack", "Gather level files into one pack", "pack levels/index.json -o mine.roulispack",
            options + settingOptions(), runPack};
}

Command unpackCommand() {
    return {"unpack",
            "Write a pack's levels as files, with an index",
            "unpack mine.roulispack -o levels",
            {{"PACK", "", "A pack", Option::Use::required},
             {"-o,--output", "FOLDER", "A new or empty folder", Option::Use::required}},
            runUnpack};
}

} // namespace roulis::cli
