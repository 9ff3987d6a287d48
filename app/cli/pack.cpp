#include "core/game/modes/pack.h"
#include "app/cli/commands.h"
#include "app/cli/level_input.h"
#include "app/cli/level_output.h"
#include "app/cli/reading_options.h"
#include "core/base/system.h"
#include "core/base/text.h"
#include "core/level/files/level_json.h"

#include <algorithm>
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
    FileKind kind = packKind; // A whole pack is also accepted, and may be rewritten.
    const LevelLoader load = [&](const std::string& file) -> Result<Level> {
        kind = otherKind;
        return loadLevelFile(fs::path(index).parent_path() / file, arguments);
    };
    Pack pack = orFail(readInput(index, [&](std::string_view text) { return parsePackIndex(text, load); }));
    for (PackLevel& entry : pack.levels) // Also those that the index holds itself.
        entry.level.parameters = withSettings(entry.level.parameters, arguments);
    protectInput(index, kind);
    writeOutput(arguments.text("--output"), packJson(pack), packKind);
    return ExitStatus::done;
}

/// The index is written last, so an unpack that was stopped, by whatever means, has left only some of the
/// levels.
bool holdsOnlyLevelsOf(const fs::path& folder, const Pack& pack, const std::vector<std::string>& files) {
    return std::ranges::all_of(fs::directory_iterator(folder), [&](const fs::directory_entry& found) {
        const auto file = std::ranges::find(files, found.path().filename().native());
        return file != files.end() && found.is_regular_file() &&
               readFile(found.path()).value_or("") == levelJson(pack.levels[file - files.begin()].level);
    });
}

ExitStatus runUnpack(const Arguments& arguments) {
    const Pack pack = orFail(readInput(arguments.text("PACK"), parsePack, packKind));
    std::vector<std::string> files;
    for (const PackLevel& entry : pack.levels)
        files.push_back(fileNameFor(files.size() + 1, entry.level));

    const fs::path folder = arguments.text("--output");
    std::error_code error;
    fs::create_directories(destinationOf(folder.has_filename() ? folder : folder.parent_path()).path, error);
    if (error)
        throw Stop{ExitStatus::failed,
                   fmt::format("{}: cannot make the folder: {}", folder.string(), error.message())};
    if (!holdsOnlyLevelsOf(folder, pack, files))
        throw Stop{ExitStatus::failed, fmt::format("{}: the folder is not empty", folder.string())};
    for (std::size_t at = 0; at < files.size(); ++at)
        writeOutput(folder / files[at], levelJson(pack.levels[at].level), levelKind);
    writeOutput(folder / "index.json", packIndexJson(pack, files));
    return ExitStatus::done;
}

} // namespace

Command packCommand() {
    const std::vector<Option> options{
        {"INDEX", "", "An index.json, as 'unpack' writes one", Option::Use::required},
        {"-o,--output", "PACK", "The pack to write", Option::Use::required}};
    return {"pack", "Gather level files into one pack", "pack levels/index.json -o mine.roulispack",
            options + settingOptions() + readingOptions(), runPack};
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
