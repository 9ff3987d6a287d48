#include "app/viewport/board_view.h"

#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "render/renderer.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace roulis {

using namespace std::chrono_literals;

void requestOpenGL() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    QSurfaceFormat::setDefaultFormat(format);
}

Result<void> checkOpenGL() {
    QOpenGLContext context;
    if (!context.create())
        return fail("the display offers no OpenGL 3.3 context");
    QOffscreenSurface surface;
    surface.create();
    if (!context.makeCurrent(&surface))
        return fail("the display's OpenGL context cannot be used");
    const auto [major, minor] = context.format().version();
    if (context.isOpenGLES() || std::pair(major, minor) < std::pair(3, 3))
        return fail("the display offers only OpenGL{} {}.{}", context.isOpenGLES() ? " ES" : "", major,
                    minor);
    return {};
}

BoardView::BoardView(QWidget* parent) : QOpenGLWidget(parent) {
    setMinimumSize(320, 240);
    setAccessibleName(tr("Board"));
    clock_.start();
    nextFrame_.setSingleShot(true);
    nextFrame_.setTimerType(Qt::PreciseTimer);
    connect(&nextFrame_, &QTimer::timeout, this, &BoardView::advanceMode);
    connect(this, &QOpenGLWidget::frameSwapped, this, [this] {
        if (moving_ || (renderer_ && renderer_->wantsAnotherFrame()))
            requestFrame();
    });
}

BoardView::~BoardView() {
    if (context() != nullptr)
        context()->disconnect(this);
    releaseRenderer();
}

void BoardView::setMode(Mode* mode) {
    if (mode == mode_)
        return;
    if (mode_) {
        mode_->disconnect(this);
        mode_->hide();
    }
    mode_ = mode;
    moving_ = false;
    mode->setParent(this);
    mode->setGeometry(rect());
    connect(mode, &Mode::changed, this, &BoardView::requestFrame);
    emit modeChanged();
    mode->show();
    mode->setFocus();
    requestFrame();
}

void BoardView::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &BoardView::releaseRenderer);
    if (auto renderer = Renderer::create())
        renderer_ = std::move(*renderer);
    else
        QTimer::singleShot(0, this, [this, cause = asSentence(renderer.error().message)] {
            showError(this, tr("The board cannot be drawn."), cause);
        });
}

void BoardView::paintGL() {
    if (!renderer_ || !mode_)
        return;
    const QSize pixels = size() * devicePixelRatioF();
    renderer_->draw(mode_->frame(), defaultFramebufferObject(), {pixels.width(), pixels.height()});
    pictureComplete_ = !renderer_->wantsAnotherFrame();
}

void BoardView::resizeEvent(QResizeEvent* event) {
    if (mode_)
        mode_->setGeometry(rect());
    QOpenGLWidget::resizeEvent(event);
}

void BoardView::requestFrame() {
    if (nextFrame_.isActive())
        return;
    // The display's refresh paces the frames. This floor is for displays that do not wait for it.
    const auto sinceLast = std::chrono::nanoseconds(clock_.nsecsElapsed()) - lastAdvance_;
    nextFrame_.start(std::chrono::ceil<std::chrono::milliseconds>(std::max(4ms - sinceLast, 0ns)));
}

/// Runs outside painting, so that a mode may update its widgets, or hand over to another mode.
void BoardView::advanceMode() {
    const std::chrono::nanoseconds now(clock_.nsecsElapsed());
    const std::chrono::nanoseconds elapsed = moving_ ? now - lastAdvance_ : 0ns; // Idle time is not played.
    lastAdvance_ = now;
    moving_ = mode_ && mode_->advance(elapsed);
    update();
}

void BoardView::releaseRenderer() {
    makeCurrent();
    renderer_.reset();
    doneCurrent();
}

} // namespace roulis
