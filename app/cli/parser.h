// Turns the command line into a call of one command.
#pragma once

#include "app/cli/command.h"

namespace roulis::cli {

/// Prints the help or the version if that is what was asked for. Throws Stop on bad usage.
ExitStatus dispatch(const std::vector<Command>& commands, int argc, const char* const* argv);

} // namespace roulis::cli
