// The D-Bus connection through which the desktop is asked things.
#pragma once

#include <QDBusConnection>

namespace roulis {

/// With no session it is not connected, and each call fails at once. Qt's own would try to start a bus.
inline QDBusConnection sessionBus() {
    const QString address = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS");
    return address.isEmpty() ? QDBusConnection(QString()) : QDBusConnection::connectToBus(address, address);
}

} // namespace roulis
