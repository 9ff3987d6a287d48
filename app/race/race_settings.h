// What the studio remembers between races. A password is never among it.
#pragma once

#include "app/net/endpoint.h"
#include "core/net/wire/messages.h"

#include <QStringList>

namespace roulis {

/// Where to race, and as whom.
struct Destination {
    Endpoint server;
    std::string room{defaultRoom};
    std::string name;
    std::string password;
};

/// The login name, until the user has given another.
std::string racerName();
void keepRacerName(const std::string& name);
std::optional<RacerColour> favouriteColour();
void keepFavouriteColour(RacerColour colour);
std::uint16_t hostingPort();
void keepHostingPort(std::uint16_t port);

/// The latest first.
QStringList recentAddresses();
std::string recentRoom();
void keepDestination(const Destination& destination);

/// The claim to a marble in a race that is still on, should the studio crash.
std::optional<Secret> keptTicket(const Destination& destination);
void keepTicket(const Destination& destination, const std::optional<Secret>& ticket);

} // namespace roulis
