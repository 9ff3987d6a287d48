// Pictures with no window, for thumbnails and tests. It needs a QGuiApplication, and its thread.
#pragma once

#include "render/renderer.h"

#include <QImage>

#include <functional>

namespace roulis {

/// Has a context and a renderer of its own, and leaves the caller's context current. Making one is slow, so
/// keep it for a batch of pictures.
class Snapshots {
public:
    static Result<std::unique_ptr<Snapshots>> create(const RenderSettings& settings = {});
    ~Snapshots();

    /// Draws until the picture is complete.
    QImage take(const Frame& frame, QSize pixels);

    /// The level at rest, framed to fit, with smooth edges.
    QImage thumbnail(std::shared_ptr<const Level> level, QSize pixels);

    /// Calls `use` with this context current.
    void withRenderer(const std::function<void(Renderer&)>& use);

private:
    struct State;
    explicit Snapshots(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace roulis
