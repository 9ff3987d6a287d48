#include "app/desktop/screen_waker.h"

#include "app/desktop/display_server.h"
#include "app/desktop/session_bus.h"

#include <QDBusMessage>
#include <QDBusPendingReply>
#include <QGuiApplication>

namespace roulis {
namespace {

QDBusPendingCall callScreenSaver(const char* method, const QVariantList& arguments) {
    constexpr auto service = "org.freedesktop.ScreenSaver";
    constexpr int patienceMilliseconds = 2000;
    QDBusMessage call =
        QDBusMessage::createMethodCall(service, "/org/freedesktop/ScreenSaver", service, method);
    call.setArguments(arguments);
    return sessionBus().asyncCall(call, patienceMilliseconds);
}

} // namespace

ScreenWaker::ScreenWaker(std::chrono::milliseconds patience) {
    idle_.setSingleShot(true);
    idle_.setInterval(patience);
    QObject::connect(&idle_, &QTimer::timeout, &idle_, [this] { release(); });
}

ScreenWaker::~ScreenWaker() {
    release();
}

void ScreenWaker::stir() {
    idle_.start();
    if (!inhibition_)
        inhibition_ = std::make_unique<QDBusPendingCall>(callScreenSaver(
            "Inhibit", {QGuiApplication::desktopFileName(),
                        QCoreApplication::translate("ScreenWaker", "Playing with a gamepad")}));
    if (nextReset_.hasExpired()) { // For a plain window manager, which has no such service.
        resetScreenSaver();
        nextReset_.setRemainingTime(std::chrono::seconds(1));
    }
}

void ScreenWaker::release() {
    if (!inhibition_)
        return;
    QDBusPendingReply<uint> number = *inhibition_;
    inhibition_.reset();
    number.waitForFinished();
    if (number.isValid())
        callScreenSaver("UnInhibit", {number.value()});
}

} // namespace roulis
