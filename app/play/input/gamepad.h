// Every gamepad that SDL knows, as one: any of them may be plugged in, used or pulled out at any time.
#pragma once

#include "core/math/vec.h"

#include <QObject>
#include <QTimer>

#include <vector>

namespace roulis {

enum class PadButton { up, down, left, right, accept, back, pause, restart, camera, previous, next };

class Gamepad : public QObject {
    Q_OBJECT

public:
    explicit Gamepad(QObject* parent = nullptr);
    ~Gamepad() override;

    bool isConnected() const { return !pads_.empty(); }
    /// The left stick or the direction pad, whichever is pushed farthest, with no dead zone. Each axis runs
    /// from -1 to 1, rightwards and upwards.
    Vec2 stick() const { return stick_; }
    /// The same for the right stick.
    Vec2 lookStick() const;

signals:
    /// A flick of the stick also counts as a press of the direction pad, for menus.
    void pressed(roulis::PadButton button);
    void released(roulis::PadButton button);
    void stickMoved(roulis::Vec2 stick);
    /// Any button, stick or trigger, by more than a stick drifts.
    void handled();
    void plugged(const QString& name);
    void unplugged();

private:
    void poll();
    void add(int deviceIndex);
    void remove(int instance);
    void readStick();

    QTimer timer_;
    std::vector<int> pads_; ///< SDL's instance ids.
    Vec2 stick_{0};
    bool flicked_ = false;
};

} // namespace roulis
