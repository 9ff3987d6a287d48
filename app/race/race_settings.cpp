#include "app/race/race_settings.h"

#include "app/common/qt_text.h"
#include "app/net/sodium_cryptography.h"
#include "app/viewport/tilt_settings.h"
#include "core/net/wire/names.h"

#include <QSettings>

namespace roulis {
namespace {

constexpr auto nameKey = "race/name";
constexpr auto colourKey = "race/colour";
constexpr auto portKey = "race/port";
constexpr auto addressesKey = "race/addresses";
constexpr auto roomKey = "race/room";
constexpr auto ticketKey = "race/ticket";
constexpr int mostAddresses = 8;

std::string storedName(const char* key, const std::string& fallback) {
    return parseName(QSettings().value(key).toString().toStdString()).value_or(fallback);
}

/// A ticket goes only to the server that gave it.
QStringList ticketHolder(const Destination& destination) {
    return {toQt(destination.server.text()), toQt(destination.room), toQt(destination.name)};
}

} // namespace

std::string racerName() {
    return storedName(nameKey, parseName(qEnvironmentVariable("USER").toStdString()).value_or("Player"));
}

void keepRacerName(const std::string& name) {
    QSettings().setValue(nameKey, toQt(name));
}

std::optional<RacerColour> favouriteColour() {
    const double stored = storedNumber(colourKey, -1, -1, maxRacers - 1);
    return stored < 0 ? std::nullopt : std::optional(static_cast<RacerColour>(stored));
}

void keepFavouriteColour(RacerColour colour) {
    QSettings().setValue(colourKey, static_cast<int>(colour));
}

std::uint16_t hostingPort() {
    return static_cast<std::uint16_t>(storedNumber(portKey, defaultPort, 0, UINT16_MAX));
}

void keepHostingPort(std::uint16_t port) {
    QSettings().setValue(portKey, int{port});
}

QStringList recentAddresses() {
    return QSettings().value(addressesKey).toStringList().mid(0, mostAddresses);
}

std::string recentRoom() {
    return storedName(roomKey, std::string(defaultRoom));
}

void keepDestination(const Destination& destination) {
    QStringList addresses = QStringList(toQt(destination.server.text())) + recentAddresses();
    addresses.removeDuplicates();
    QSettings().setValue(addressesKey, addresses.mid(0, mostAddresses));
    QSettings().setValue(roomKey, toQt(destination.room));
    keepRacerName(destination.name);
}

std::optional<Secret> keptTicket(const Destination& destination) {
    const QStringList stored = QSettings().value(ticketKey).toStringList();
    return stored.mid(1) == ticketHolder(destination) ? parseSecret(stored.first().toStdString())
                                                      : std::nullopt;
}

void keepTicket(const Destination& destination, const std::optional<Secret>& ticket) {
    if (ticket == keptTicket(destination))
        return;
    QSettings settings;
    if (ticket)
        settings.setValue(ticketKey, QStringList(toQt(secretText(*ticket))) + ticketHolder(destination));
    else
        settings.remove(ticketKey);
    settings.sync();
}

} // namespace roulis
