// Keeps the screen from dimming or locking while somebody is at the controls. Desktops count only the
// keyboard and the mouse.
#pragma once

#include <QDeadlineTimer>
#include <QTimer>

#include <chrono>
#include <memory>

class QDBusPendingCall;

namespace roulis {

class ScreenWaker {
public:
    /// It lets the screen sleep again this long after the last stir.
    explicit ScreenWaker(std::chrono::milliseconds patience = std::chrono::minutes(3));
    ~ScreenWaker();

    /// Cheap enough for every movement of a stick.
    void stir();

private:
    void release();

    QTimer idle_;
    QDeadlineTimer nextReset_;
    std::unique_ptr<QDBusPendingCall> inhibition_; ///< Its reply is the number by which it is ended.
};

} // namespace roulis
