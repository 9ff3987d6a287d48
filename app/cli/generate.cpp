#include "app/cli/commands.h"
#include "app/cli/level_input.h"
#include "app/cli/level_output.h"
#include "app/cli/progress_meter.h"
#include "app/cli/recipe_options.h"
#include "core/base/system.h"
#include "core/base/text.h"
#include "core/level/making/lock_and_key.h"
#include "core/level/making/scatter.h"

#include <tuple>

namespace roulis::cli {
namespace {

constexpr std::string_view seedMark = "{seed}";

std::string pathForSeed(std::string path, std::uint64_t seed) {
    for (std::size_t at = 0; (at = path.find(seedMark)) != std::string::npos;)
        path.replace(at, seedMark.size(), std::to_string(seed));
    return path;
}

ExitStatus runGenerate(const Arguments& arguments) {
    const LevelOutput output(arguments);
    const Parameters parameters = withSettings({}, arguments);
    const std::uint64_t count = arguments.get("--count", parseUnsigned).value_or(1);
    if (count == 0)
        throw Stop{ExitStatus::badUsage, "--count: must be at least 1"};
    const bool streamed = output.path() == "-" && output.format().name == "graph";
    if (count > 1 && !streamed && output.path().find(seedMark) == std::string::npos)
        throw Stop{ExitStatus::badUsage, "--count: the output must hold {seed}, or be - with --format graph"};

    const auto scatterFor = [&](std::uint64_t seed) {
        if (const MakingPreset* preset = output.preset();
            preset != nullptr && preset->holes > 0 && !arguments.has("--items"))
            return std::optional(*parseScatter(fmt::format("holes={}", preset->holes), seed));
        return arguments.get("--items", [&](std::string_view text) { return parseScatter(text, seed); });
    };
    scatterFor(0); // Bad usage is refused before any maze is made.

    const Recipe recipe =
        recipeFrom(arguments, output.preset() != nullptr ? output.preset()->recipe : Recipe());
    output.admit(recipe, parameters);
    LevelSeries series(arguments, recipe, parameters);
    // Mazes that scroll past on the terminal show their own progress.
    std::optional<ProgressMeter> all;
    if (count > 1 && (!streamed || !isTerminal(StandardStream::output)))
        all.emplace(fmt::format("{} mazes", count));
    for (std::uint64_t made = 0; made < count; ++made) {
        if (all)
            std::ignore = all->progress()->report(static_cast<double>(made) / static_cast<double>(count));
        Level level = withProgress("Generating", [&](Progress* progress) { return series.next(progress); });
        if (const std::optional<Scatter> scatter = scatterFor(level.recipe->seed))
            scatterItems(level, *scatter);
        if (const std::optional<Phrase> reason = whyNoLocks(level))
            warn(reason->english());
        output.write(level, pathForSeed(output.path(), level.recipe->seed));
    }
    return ExitStatus::done;
}

} // namespace

Command generateCommand() {
    const std::vector<Option> own{{"--items", "SHARES",
                                   "Scatter items: 0.5 for some of every kind, or holes=1,ice=0.3; locks=1 "
                                   "makes a lock-and-key puzzle"},
                                  {"--count", "N", "Make N mazes, from --seed up; OUT then holds {seed}"}};
    return {"generate", "Make a maze", "generate --tiling hex --size 12x10 --seed 7 -o maze.roulis",
            recipeOptions() + own + settingOptions() + outputOptions(), runGenerate};
}

} // namespace roulis::cli
