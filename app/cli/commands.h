// The subcommands, one to a file.
#pragma once

#include "app/cli/command.h"

namespace roulis::cli {

Command listCommand();
Command generateCommand();
Command convertCommand();
Command bookCommand();
Command infoCommand();
Command simulateCommand();
Command envCommand();
Command proveCommand();
Command exploreCommand();
Command verifyCommand();
Command shareCommand();
Command redeemCommand();
Command packCommand();
Command unpackCommand();
Command botCommand();
Command propCommand();

} // namespace roulis::cli
