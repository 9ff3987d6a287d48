// Where the camera goes during a run. It never turns while the marble rolls, so a push always means the same.
#pragma once

#include "app/viewport/sheet_follower.h"
#include "render/frame.h"

namespace roulis {

enum class CameraStyle {
    automatic, ///< The whole of a small board; on a large one, the marble's surroundings.
    wholeBoard,
    chase, ///< Low and close.
};

class PlayCamera {
public:
    /// The next style that looks different on this board.
    CameraStyle cycle(const Level& level, double aspect);
    /// Whether part of the board is out of sight.
    bool isFollowing(const Level& level, double aspect) const;

    /// The next picture starts afresh: from the whole board if it is to swoop in, otherwise in place.
    void cut(bool swoop);

    /// Moves towards where it should be. After a win, that is close to the marble. It also eases the frame's
    /// focus. Returns whether it is still moving.
    bool advance(double seconds, Frame& frame, Vec2 velocity, double aspect);
    /// For a board in this pose.
    Camera camera(const Pose& board) const;

private:
    Camera goal(const Level& level, Vec3 marble, Vec2 velocity, double aspect) const;

    CameraStyle style_ = CameraStyle::automatic;
    std::optional<Camera> current_; ///< Its target is in the board's frame.
    SheetFollower sheets_;
    /// Over the whole of a board on the table, the camera ignores the tilt, so that the table stands still.
    double steadyShare_ = 0;
    Pose fold_; ///< As it was for current_.
    bool swoop_ = false;
    double ageSeconds_ = 0;
};

} // namespace roulis
