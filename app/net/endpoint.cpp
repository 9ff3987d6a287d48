#include "app/net/endpoint.h"

#include "app/net/own_addresses.h"
#include "core/base/text.h"

#include <enet/enet.h>

#include <array>

namespace roulis {

Result<Endpoint> parseEndpoint(std::string_view text) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz0123456789.-_";
    const std::vector<std::string_view> parts = split(trim(text), ':');
    if (parts.size() > 2)
        return fail("address.form"_id, "{} is not HOST:PORT (IPv6 is not supported)", inQuotes(text));
    Endpoint endpoint{lowerCase(parts[0])};
    if (endpoint.host.empty() || endpoint.host.size() > 253 ||
        endpoint.host.find_first_not_of(letters) != std::string::npos)
        return fail("address.host"_id, "{} is not a host's name or address", inQuotes(parts[0]));
    if (parts.size() == 2) {
        const Result<std::uint64_t> port = parseUnsigned(parts[1]);
        if (!port || *port == 0 || *port > UINT16_MAX)
            return fail("address.port"_id, "{} is not a port from 1 to {}", inQuotes(parts[1]), UINT16_MAX);
        endpoint.port = static_cast<std::uint16_t>(*port);
    }
    return endpoint;
}

Result<std::uint32_t> resolveHost(const std::string& host) {
    ENetAddress address{};
    if (enet_address_set_host_ip(&address, host.c_str()) != 0 &&
        enet_address_set_host(&address, host.c_str()) != 0)
        return fail("address.unknown"_id, "no computer is known as {}", inQuotes(host));
    return address.host;
}

std::string addressText(std::uint32_t address) {
    const ENetAddress whole{address, 0};
    std::array<char, sizeof "255.255.255.255"> text{};
    enet_address_get_host_ip(&whole, text.data(), text.size());
    return text.data();
}

bool isLoopback(std::uint32_t address) {
    return ENET_NET_TO_HOST_32(address) >> 24 == 127;
}

std::vector<std::string> ownAddresses() {
    std::vector<std::string> addresses;
    for (const std::uint32_t address : cardAddresses())
        if (!isLoopback(address))
            addresses.push_back(addressText(address));
    return addresses;
}

} // namespace roulis
