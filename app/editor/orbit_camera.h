// The editor's camera. It keeps the whole board in view until the designer pans or zooms.
#pragma once

#include "core/level/model/level.h"
#include "render/camera.h"

namespace roulis {

class OrbitCamera {
public:
    const Camera& camera() const { return shown_; }

    /// A board of another extent is fitted to the view, unless the camera is to `stay`.
    void setLevel(std::shared_ptr<const Level> level, bool stay = false);
    void setAspect(double aspect);

    void orbit(Vec2 degrees);
    /// Drags the floor from one screen point to another.
    void pan(Vec2 from, Vec2 to);
    /// Keeps what is under the screen point where it is. A factor below 1 goes closer.
    void zoom(Vec2 screenPoint, double factor);

    // These glide.
    void fit();
    void setTopView(bool top);
    void flyTo(Vec2 place);
    /// Moves along with a marble that would otherwise leave the view.
    void keepInView(Vec3 point);

    /// Ends any glide at once.
    void settle() { shown_ = wanted_; }
    /// Returns whether it is still gliding.
    bool advance(double seconds);

private:
    void constrain();

    Camera shown_;
    Camera wanted_;
    Camera beforeTopView_;
    std::shared_ptr<const Level> level_;
    double aspect_ = 1;
    bool fitting_ = true;
};

/// Where the ray meets the plane at this height. A ray that misses it ends far away.
Vec2 pointAtHeight(const Ray& ray, double height);

} // namespace roulis
