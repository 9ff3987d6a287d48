// own_addresses.h, for Linux and the other Unix systems.
#ifndef _WIN32
#include "app/net/own_addresses.h"

#include <array>
#include <cstring>

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/socket.h>

namespace roulis {

std::vector<std::uint32_t> cardAddresses() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0)
        return {};
    std::vector<std::uint32_t> addresses;
    for (const ifaddrs* card = first; card != nullptr; card = card->ifa_next)
        if (card->ifa_addr != nullptr && card->ifa_addr->sa_family == AF_INET &&
            (card->ifa_flags & IFF_RUNNING) != 0)
            addresses.push_back(reinterpret_cast<const sockaddr_in*>(card->ifa_addr)->sin_addr.s_addr);
    freeifaddrs(first);
    return addresses;
}

void noteArrivals(SocketHandle socket) {
    const int on = 1;
    setsockopt(static_cast<int>(socket), IPPROTO_IP, IP_PKTINFO, &on, sizeof on);
}

std::optional<std::uint32_t> takeArrival(SocketHandle socket) {
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(in_pktinfo))> notes{};
    msghdr datagram{};
    datagram.msg_control = notes.data();
    datagram.msg_controllen = notes.size();
    if (recvmsg(static_cast<int>(socket), &datagram, MSG_DONTWAIT) < 0)
        return std::nullopt;
    cmsghdr* const note = CMSG_FIRSTHDR(&datagram);
    if (note == nullptr)
        return std::nullopt;
    in_pktinfo arrival{};
    std::memcpy(&arrival, CMSG_DATA(note), sizeof arrival);
    return arrival.ipi_spec_dst.s_addr; // Even for a broadcast, this is one of our own.
}

} // namespace roulis

#endif
