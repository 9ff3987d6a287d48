// The marble rolling in the editor, with no clock and no goal. An edit takes hold without stopping it.
#pragma once

#include "app/viewport/live_run.h"
#include "app/viewport/sheet_follower.h"
#include "app/viewport/tilt_control.h"

namespace roulis {

class Preview {
public:
    explicit Preview(const Level& level);

    /// The marble rolls on if there is still room for it where it is, and otherwise returns to the start.
    void setLevel(const Level& level);
    void restart();
    void advance(std::chrono::nanoseconds elapsed, double yawDegrees);

    void show(Frame& frame) const;

    TiltControl& control() { return control_; }
    const TiltControl& control() const { return control_; }
    const LiveRun& run() const { return run_; }

private:
    TiltControl control_;
    LiveRun run_;
    SheetFollower follower_;
    std::optional<SheetFocus> focus_;
};

} // namespace roulis
