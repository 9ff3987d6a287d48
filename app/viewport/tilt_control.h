// Turns the pointer, the keys and a stick into a tilt. The pointer's offset from the middle of the view is
// the tilt, so the cursor is never warped, and the display's scale makes no difference.
#pragma once

#include "app/viewport/tilt_settings.h"
#include "core/physics/marble/tilt.h"

#include <QPointF>
#include <QSet>
#include <QSizeF>

namespace roulis {

class SeatView;

class TiltControl {
public:
    enum class Source { none, pointer, keys, stick };

    /// At sensitivity 1, the pointer gives the steepest tilt at this share of the view's shorter side from
    /// the middle.
    static constexpr double reachShare = 0.36;
    /// It counts as centred within this share of its reach.
    static constexpr double centreShare = 0.16;

    /// Levels the board, and holds it so until the pointer is centred, a key is pressed or a stick is pushed.
    /// Any change to the stored settings takes effect here.
    void hold();
    Source source() const { return source_; }
    bool isHeld() const { return source_ == Source::none; }
    /// Whether the player is asking for a slope, and not merely bringing the pointer to the middle.
    bool isPushed() const;
    /// The radius within which the pointer is centred, as a share of the view's shorter side.
    double centreRadiusShare() const;
    const TiltSettings& settings() const { return settings_; }

    void pointerMoved(QPointF position, QSizeF view);
    /// Each axis runs from -1 to 1, rightwards and upwards.
    void stickMoved(Vec2 stick);
    /// Returns whether the key, which is given by its place, is one that tilts or hops.
    bool keyChanged(int key, bool down);
    /// For the mouse's button and the gamepad's.
    void hopButtonChanged(bool down);
    /// For when focus is lost, and releases would go elsewhere.
    void releaseKeys();

    /// Eases one tick towards what the player asks. The yaw is the camera's: up on the screen is always away.
    Tilt nextTilt(double maxDegrees, double yawDegrees);
    /// Whether to hop in this tick.
    bool nextHop();
    /// That tilt, and the hop if the world's player is able to.
    Input nextInput(SeatView seat, double yawDegrees = 0);

    /// The tilt as the screen shows it, as a share of the steepest.
    Vec2 lean() const { return lean_; }

private:
    Vec2 keyDirection() const;
    Vec2 wantedLean() const;

    TiltSettings settings_ = loadTiltSettings();
    Source source_ = Source::none;
    Vec2 pointer_{0}; ///< From the middle, in shorter sides of the view.
    Vec2 stick_{0};   ///< With the dead zone taken out.
    QSet<int> keysDown_;
    Vec2 lean_{0};
    bool hopHeld_ = false;
    int hopTicksLeft_ = 0; ///< For which a press still counts, once it has been let go.
};

} // namespace roulis
