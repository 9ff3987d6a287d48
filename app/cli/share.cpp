#include "app/cli/commands.h"
#include "app/cli/level_input.h"
#include "app/cli/level_output.h"
#include "app/cli/progress_meter.h"
#include "core/level/making/share_code.h"

namespace roulis::cli {
namespace {

ExitStatus runShare(const Arguments& arguments) {
    const Level level = loadLevelFile(arguments.text("FILE"), arguments);
    const Result<std::string> code =
        withProgress("Checking the code", [&](Progress* progress) { return shareCode(level, progress); });
    if (!code)
        throw Stop{ExitStatus::failed, arguments.text("FILE") + ": " + code.error().message};
    fmt::print("{}\n", *code);
    return ExitStatus::done;
}

ExitStatus runRedeem(const Arguments& arguments) {
    const LevelOutput output(arguments);
    withSettings({}, arguments);
    Level level = withProgress("Generating", [&](Progress* progress) {
        return orFail(levelFromCode(arguments.text("CODE"), progress));
    });
    level.parameters = withSettings(level.parameters, arguments);
    output.write(level, output.path());
    return ExitStatus::done;
}

} // namespace

Command shareCommand() {
    return {"share", "Print a generated level's share code", "share maze.roulis", levelFileOptions(),
            runShare};
}

Command redeemCommand() {
    const std::vector<Option> code{{"CODE", "", "A share code", Option::Use::required}};
    return {"redeem", "Make the level that a share code stands for", "redeem 54H3S-2X17B-C -o maze.roulis",
            code + settingOptions() + outputOptions(), runRedeem};
}

} // namespace roulis::cli
