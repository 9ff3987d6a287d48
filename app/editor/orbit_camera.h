// The editor's camera. It keeps the whole board in view until the designer pans or zooms.
#pragma once

#include "app/editor/board_space.h"

namespace roulis {

class OrbitCamera {
public:
    /// It is in space(), where a solid is turned as far as it has glided.
    const Camera& camera() const { return shown_; }
    const BoardSpace& space() const { return space_; }

    /// A board of another extent is fitted to the view, unless the camera is to `stay`. Another floor
    /// is seen from the same place.
    void setLevel(std::shared_ptr<const Level> level, int floor, bool unfolded, bool stay = false);
    void setAspect(double aspect);

    void orbit(Vec2 degrees);
    /// As a hand would that moved this way on the screen, over the middle of it.
    void turnSolid(Vec2 degrees);
    /// Drags the floor from one screen point to another.
    void pan(Vec2 from, Vec2 to);
    /// Keeps what is under the screen point where it is. A factor below 1 goes closer.
    void zoom(Vec2 screenPoint, double factor);

    // These glide.
    void fit();
    void setTopView(bool top);
    /// The place is in the plan. A solid turns it to the top.
    void flyTo(Vec2 place);
    /// Returns whether there is a solid that turns that way.
    bool stepSolid(Vec2 screenWay);
    /// Moves along with a marble that would otherwise leave the view.
    void keepInView(Vec3 point);

    /// Ends any glide at once.
    void settle();
    /// Returns whether it is still gliding.
    bool advance(double seconds);

private:
    void constrain();

    Camera shown_;
    Camera wanted_;
    Camera beforeTopView_;
    BoardSpace space_;
    Rotation wantedTurn_{1, 0, 0, 0};
    double aspect_ = 1;
    bool fitting_ = true;
};

} // namespace roulis
