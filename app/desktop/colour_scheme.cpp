#include "app/desktop/colour_scheme.h"

#include "app/desktop/session_bus.h"

#include <QDBusMessage>
#include <QDBusVariant>
#include <QTimer>

namespace roulis {
namespace {

constexpr auto portal = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalSettings = "org.freedesktop.portal.Settings";
constexpr auto appearanceGroup = "org.freedesktop.appearance";

} // namespace

std::optional<bool> desktopPrefersLight() {
    enum Scheme { dark = 1, light = 2 };
    constexpr int patienceMilliseconds = 500; // The window waits for it.
    QDBusMessage call = QDBusMessage::createMethodCall(portal, portalPath, portalSettings, "Read");
    call << appearanceGroup << "color-scheme";
    QVariant value = sessionBus().call(call, QDBus::Block, patienceMilliseconds).arguments().value(0);
    while (value.userType() == qMetaTypeId<QDBusVariant>()) // Portals wrap it twice.
        value = value.value<QDBusVariant>().variant();
    const int scheme = value.toInt();
    return scheme == dark || scheme == light ? std::optional(scheme == light) : std::nullopt;
}

void watchColourScheme(QObject& owner, std::function<void()> changed) {
    // D-Bus can only call a slot, and several settings change together.
    auto* soon = new QTimer(&owner);
    soon->setSingleShot(true);
    QObject::connect(soon, &QTimer::timeout, &owner, std::move(changed));
    sessionBus().connect(portal, portalPath, portalSettings, "SettingChanged", {appearanceGroup}, QString(),
                         soon, SLOT(start()));
}

} // namespace roulis
