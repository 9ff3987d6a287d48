#include "render/snapshot.h"

#include "render/folding.h"
#include "render/gl/versions.h"
#include "render/staging.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>

namespace roulis {
namespace {

/// Makes a context current until the end of the scope.
class Borrowed {
public:
    Borrowed(QOpenGLContext& context, QSurface& surface)
        : context_(context), earlier_(QOpenGLContext::currentContext()),
          earlierSurface_(earlier_ != nullptr ? earlier_->surface() : nullptr),
          current_(context.makeCurrent(&surface)) {}
    Borrowed(const Borrowed&) = delete;
    Borrowed& operator=(const Borrowed&) = delete;
    ~Borrowed() {
        if (earlier_ != nullptr)
            earlier_->makeCurrent(earlierSurface_);
        else
            context_.doneCurrent();
    }

    bool isCurrent() const { return current_; }

private:
    QOpenGLContext& context_;
    QOpenGLContext* earlier_;
    QSurface* earlierSurface_;
    bool current_;
};

} // namespace

struct Snapshots::State {
    QOffscreenSurface surface;
    QOpenGLContext context;
    std::unique_ptr<Renderer> renderer;
};

Result<std::unique_ptr<Snapshots>> Snapshots::create(const RenderSettings& settings) {
    const Result<QSurfaceFormat> format = withBestOpenGL({});
    if (!format)
        return format.failure();
    auto state = std::make_unique<State>();
    state->surface.setFormat(*format);
    state->surface.create();
    state->context.setFormat(*format);
    if (!state->context.create())
        return fail("opengl.missing"_id, "OpenGL 3.3 is not available");
    const Borrowed borrowed(state->context, state->surface);
    if (!borrowed.isCurrent())
        return fail("opengl.unusable"_id, "the OpenGL context cannot be used");
    auto renderer = Renderer::create(settings);
    if (!renderer)
        return renderer.failure();
    state->renderer = std::move(*renderer);
    return std::unique_ptr<Snapshots>(new Snapshots(std::move(state)));
}

Snapshots::Snapshots(std::unique_ptr<State> state) : state_(std::move(state)) {}

Snapshots::~Snapshots() {
    const Borrowed borrowed(state_->context, state_->surface);
    state_->renderer.reset();
}

void Snapshots::withRenderer(const std::function<void(Renderer&)>& use) {
    const Borrowed borrowed(state_->context, state_->surface);
    use(*state_->renderer);
}

QImage Snapshots::take(const Frame& frame, QSize pixels) {
    QImage image;
    withRenderer([&](Renderer& renderer) {
        const QOpenGLFramebufferObject target(pixels, QOpenGLFramebufferObject::CombinedDepthStencil);
        do
            renderer.draw(frame, target.handle(), {pixels.width(), pixels.height()});
        while (!renderer.isPictureComplete());
        image = target.toImage();
    });
    image.reinterpretAsFormat(QImage::Format_RGB32);
    return image;
}

QImage Snapshots::thumbnail(std::shared_ptr<const Level> level, QSize pixels) {
    Frame frame;
    frame.camera = framing({}, *level, static_cast<double>(pixels.width()) / pixels.height());
    frame.sheets = displayedView(*level);
    showLevel(frame, std::move(level));
    return take(frame, pixels * 2).scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace roulis
