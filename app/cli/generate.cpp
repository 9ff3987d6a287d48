#include "app/cli/commands.h"
#include "app/cli/level_input.h"
#include "app/cli/level_output.h"
#include "app/cli/recipe_options.h"
#include "core/base/text.h"

namespace roulis::cli {
namespace {

constexpr std::string_view seedMark = "{seed}";

std::string pathForSeed(std::string path, std::uint64_t seed) {
    for (std::size_t at = 0; (at = path.find(seedMark)) != std::string::npos;)
        path.replace(at, seedMark.size(), std::to_string(seed));
    return path;
}

ExitStatus run(const Arguments& arguments) {
    const LevelOutput output(arguments);
    const Parameters parameters = withSettings({}, arguments);
    const std::uint64_t count = arguments.get("--count", parseUnsigned).value_or(1);
    if (count == 0)
        throw Stop{ExitStatus::badUsage, "--count: must be at least 1"};
    const bool streamed = output.path() == "-" && output.format().name == "graph";
    if (count > 1 && !streamed && output.path().find(seedMark) == std::string::npos)
        throw Stop{ExitStatus::badUsage, "--count: the output must hold {seed}, or be - with --format graph"};

    LevelSeries series(arguments, recipeFrom(arguments), parameters);
    for (std::uint64_t made = 0; made < count; ++made) {
        const Level level = series.next();
        output.write(level, pathForSeed(output.path(), level.recipe->seed));
    }
    return ExitStatus::done;
}

} // namespace

Command generateCommand() {
    const std::vector<Option> count{{"--count", "N", "Make N mazes, from --seed up; OUT then holds {seed}"}};
    return {"generate", "Make a maze", "generate --tiling hex --size 12x10 --seed 7 -o maze.roulis",
            recipeOptions() + count + settingOptions() + outputOptions(), run};
}

} // namespace roulis::cli
