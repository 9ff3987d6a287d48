// roulis-server's command line.
#pragma once

#include "app/net/host.h"

#include <variant>

namespace roulis {

struct ServerOptions {
    HostSettings host;
    std::string levelFile;
    std::optional<std::uint64_t> seaSeed;
    std::string passwordFile;
    int statsSeconds = 0;
};

/// The options, or the exit status once help or a usage error has been printed.
std::variant<ServerOptions, int> parseServerOptions(int argc, const char* const* argv);

} // namespace roulis
