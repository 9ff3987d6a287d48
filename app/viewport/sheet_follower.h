// Turns a cube or a drum, and changes floor, as the marble moves. What the marble asks for jumps at a cube's
// corners and after a fall, and what is shown never does.
#pragma once

#include "render/frame.h"

namespace roulis {

class SheetFollower {
public:
    /// The next picture starts afresh.
    void cut() { shown_.reset(); }

    /// Replaces the frame's focus with one that is on its way there. Returns whether it has yet to arrive.
    bool follow(Frame& frame, double seconds);

private:
    std::optional<SheetFocus> shown_;
    Vec3 marble_{0}; ///< In space.
    double lagRadians_ = 0;
};

} // namespace roulis
