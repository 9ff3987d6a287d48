#include "tests/app/driver/mock_desktop.h"

#include "tests/app/driver/studio.h"

#include <QDBusMessage>
#include <QDBusVariant>

namespace roulis {

MockDesktop::MockDesktop() {
    QFile rules(folder_.filePath("bus.conf"));
    if (rules.open(QIODevice::WriteOnly))
        rules.write(
            QString("<busconfig><listen>unix:dir=%1</listen><policy context='default'><allow own='*'/>"
                    "<allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>")
                .arg(folder_.path())
                .toUtf8());
    rules.close();
    daemon_.start("dbus-daemon", {"--nofork", "--print-address", "--config-file", rules.fileName()});
    if (!daemon_.waitForReadyRead(patienceMilliseconds))
        qFatal("dbus-daemon did not start");
    const QByteArray address = daemon_.readLine().trimmed();
    qputenv("DBUS_SESSION_BUS_ADDRESS", address);

    bus_ = QDBusConnection::connectToBus(address, "mock " + address);
    bus_.registerVirtualObject("/org/freedesktop", this, QDBusConnection::SubPath);
    moveToThread(&thread_);
    thread_.start();
    bus_.registerService("org.freedesktop.ScreenSaver");
    bus_.registerService("org.freedesktop.portal.Desktop");
}

MockDesktop::~MockDesktop() {
    qputenv("DBUS_SESSION_BUS_ADDRESS", earlierAddress_);
    bus_.unregisterObject("/org/freedesktop", QDBusConnection::UnregisterTree);
    thread_.quit();
    thread_.wait();
    daemon_.terminate();
    daemon_.waitForFinished();
}

void MockDesktop::setScheme(Scheme scheme) {
    scheme_ = scheme;
    bus_.send(QDBusMessage::createSignal("/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings",
                                         "SettingChanged")
              << "org.freedesktop.appearance" << "color-scheme"
              << QVariant::fromValue(QDBusVariant(uint{scheme})));
}

bool MockDesktop::handleMessage(const QDBusMessage& call, const QDBusConnection& bus) {
    constexpr uint cookie = 41;
    const QString method = call.interface() + '.' + call.member() + ' ' + call.signature();
    if (method == "org.freedesktop.ScreenSaver.Inhibit ss") {
        ++inhibitions_;
        return bus.send(call.createReply(cookie));
    }
    if (method == "org.freedesktop.ScreenSaver.UnInhibit u" && call.arguments()[0] == cookie) {
        --inhibitions_;
        return bus.send(call.createReply());
    }
    if (method == "org.freedesktop.portal.Settings.Read ss" &&
        call.arguments() == QVariantList{"org.freedesktop.appearance", "color-scheme"}) {
        const QVariant inner = QVariant::fromValue(QDBusVariant(scheme_.load()));
        return bus.send(call.createReply(QVariant::fromValue(QDBusVariant(inner))));
    }
    return false;
}

} // namespace roulis
