#include "app/cli/commands.h"
#include "app/cli/parser.h"

#include <cstdio>

int main(int argc, char** argv) {
    using namespace roulis::cli;
    const auto report = [](const Stop& stop) {
        fmt::print(stderr, "roulis-cli: {}\n", stop.message);
        return static_cast<int>(stop.status);
    };
    try {
        const std::vector<Command> commands{
            listCommand(), generateCommand(), convertCommand(), infoCommand(),  simulateCommand(),
            envCommand(),  proveCommand(),    verifyCommand(),  shareCommand(), redeemCommand(),
            packCommand(), unpackCommand(),   propCommand(),    bookCommand(),  botCommand(),
        };
        const ExitStatus status = dispatch(commands, argc, argv);
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            return report({ExitStatus::failed, "cannot write to standard output"});
        return static_cast<int>(status);
    } catch (const Stop& stop) {
        return report(stop);
    } catch (const std::bad_alloc&) {
        return report({ExitStatus::failed, "out of memory"});
    } catch (const std::exception& error) {
        return report({ExitStatus::failed, error.what()});
    }
}
