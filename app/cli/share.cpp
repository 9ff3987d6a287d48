#include "app/cli/commands.h"
#include "app/cli/level_input.h"
#include "app/cli/level_output.h"
#include "core/level/share_code.h"

namespace roulis::cli {
namespace {

ExitStatus runShare(const Arguments& arguments) {
    const Result<std::string> code = shareCode(loadLevelFile(arguments.text("FILE"), arguments));
    if (!code)
        throw Stop{ExitStatus::failed, arguments.text("FILE") + ": " + code.error().message};
    fmt::print("{}\n", *code);
    return ExitStatus::done;
}

ExitStatus runRedeem(const Arguments& arguments) {
    const LevelOutput output(arguments);
    withSettings({}, arguments);
    Level level = orFail(levelFromCode(arguments.text("CODE")));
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
