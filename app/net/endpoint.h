// Where a server is, as people write it.
#pragma once

#include "core/net/wire/limits.h"

namespace roulis {

struct Endpoint {
    std::string host; ///< A name, or an IPv4 address.
    std::uint16_t port = defaultPort;

    std::string text() const { return fmt::format("{}:{}", host, port); }
};

/// HOST, or HOST:PORT.
Result<Endpoint> parseEndpoint(std::string_view text);

/// The host's IPv4 address, in network order. For a name, it may wait on the network.
Result<std::uint32_t> resolveHost(const std::string& host);
std::string addressText(std::uint32_t address);
bool isLoopback(std::uint32_t address);
/// This computer's IPv4 addresses, but for loopback. It sends nothing.
std::vector<std::string> ownAddresses();

} // namespace roulis
