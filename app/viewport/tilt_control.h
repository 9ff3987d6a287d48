// Turns the pointer and the keys into a tilt. The pointer's offset from the middle of the view is the tilt,
// so the cursor is never warped, and the display's scale makes no difference.
#pragma once

#include "core/physics/tilt.h"

#include <QPointF>
#include <QSet>
#include <QSizeF>

namespace roulis {

class TiltControl {
public:
    /// The pointer gives the steepest tilt at this share of the view's shorter side from the middle.
    static constexpr double reachShare = 0.36;
    /// It counts as centred within this share of that reach.
    static constexpr double centreShare = 0.16;

    /// Levels the board, and holds it so until the pointer is centred or a key is pressed.
    void hold();
    bool isHeld() const { return source_ == Source::none; }

    void pointerMoved(QPointF position, QSizeF view);
    /// Returns whether the key is one that tilts.
    bool keyChanged(int key, bool down);
    /// For when focus is lost, and releases would go elsewhere.
    void releaseKeys() { keysDown_.clear(); }

    /// Eases one tick towards what the player asks. The yaw is the camera's: up on the screen is always away.
    Tilt nextTilt(double maxDegrees, double yawDegrees);

    /// The tilt as the screen shows it, as a share of the steepest.
    Vec2 lean() const { return lean_; }

private:
    enum class Source { none, pointer, keys };

    Vec2 keyDirection() const;

    Source source_ = Source::none;
    Vec2 pointer_{0};
    QSet<int> keysDown_;
    Vec2 lean_{0};
};

} // namespace roulis
