#include "app/cli/commands.h"
#include "app/cli/level_output.h"
#include "app/cli/parser.h"
#include "core/base/system.h"

#include <cstdio>

int main(int argc, char** argv) {
    using namespace roulis::cli;
    const auto report = [](const Stop& stop) {
        // fmt::print() would throw if standard error were full too.
        std::fputs(fmt::format("roulis-cli: {}\n", stop.message).c_str(), stderr);
        return static_cast<int>(stop.status);
    };
    roulis::surviveFileSizeLimit();
    try {
        const std::vector<Command> commands{
            listCommand(),     generateCommand(), convertCommand(), infoCommand(),
            simulateCommand(), envCommand(),      proveCommand(),   exploreCommand(),
            verifyCommand(),   shareCommand(),    redeemCommand(),  packCommand(),
            unpackCommand(),   propCommand(),     bookCommand(),    botCommand(),
        };
        const ExitStatus status = dispatch(commands, argc, argv);
        flushStandardOutput();
        return static_cast<int>(status);
    } catch (const Stop& stop) {
        return report(stop);
    } catch (const std::bad_alloc&) {
        return report({ExitStatus::failed, "out of memory"});
    } catch (const std::exception& error) {
        return report({ExitStatus::failed, error.what()});
    }
}
