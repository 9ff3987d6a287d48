// A camera's flight along the route, from the goal back to the start, before a level is first played.
#pragma once

#include "render/frame.h"

namespace roulis {

class FlyOver {
public:
    /// It finds the route, which takes time on a large board.
    explicit FlyOver(const Level& level);

    void advance(double seconds) { ageSeconds_ += seconds; }
    bool isOver() const { return ageSeconds_ >= lastsSeconds_; }
    /// For a board in this pose. It ends as the camera that the run starts with.
    Camera camera(const Camera& settled, const Pose& board) const;

    /// A folded board starts with its goal in view, and turns to the marble.
    void turnSheets(Frame& frame) const;

private:
    std::optional<SheetFocus> goalFocus_;
    std::vector<Vec3> path_; ///< In the board's frame, in even steps along the route.
    double lastsSeconds_ = 0;
    double ageSeconds_ = 0;
};

} // namespace roulis
