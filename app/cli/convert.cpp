#include "app/cli/commands.h"
#include "app/cli/level_input.h"
#include "app/cli/level_output.h"

namespace roulis::cli {
namespace {

ExitStatus runConvert(const Arguments& arguments) {
    const LevelOutput output(arguments);
    output.write(loadLevelFile(arguments.text("FILE"), arguments), output.path());
    return ExitStatus::done;
}

} // namespace

Command convertCommand() {
    return {"convert", "Write a maze in another format", "convert maze.roulis --solution -o maze.svg",
            levelFileOptions() + outputOptions(), runConvert};
}

} // namespace roulis::cli
