// What only the system can say of this computer's addresses. Each is IPv4, in network order.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace roulis {

using SocketHandle = std::intptr_t;

/// Those of the network cards that are running, loopback included. It sends nothing.
std::vector<std::uint32_t> cardAddresses();

/// Has a UDP socket note the address at which each datagram arrives.
void noteArrivals(SocketHandle socket);
/// Throws the socket's next datagram away, and gives that address. None if no datagram is waiting.
std::optional<std::uint32_t> takeArrival(SocketHandle socket);

} // namespace roulis
