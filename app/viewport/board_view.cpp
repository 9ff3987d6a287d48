#include "app/viewport/board_view.h"

#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "app/viewport/quality_menu.h"
#include "core/base/system.h"
#include "render/gl/versions.h"

#include <QCoreApplication>
#include <QLabel>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QPaintEvent>
#include <QWindow>

namespace roulis {

using namespace std::chrono_literals;

void requestOpenGL(bool waitForRefresh) {
    // It does not ask to hear of resets. NVIDIA's driver would then lose the context at each suspend, and
    // Qt 6.4 never draws a window again once that has happened.
    QSurfaceFormat format = withOldestOpenGL({});
    format.setDepthBufferSize(24);
    format.setSwapInterval(waitForRefresh ? 1 : 0);
    QSurfaceFormat::setDefaultFormat(format);
}

void keepFreedMemory() {
    constexpr int largestWindowBytes = 32 << 20;
    keepFreedBlocks(largestWindowBytes);
}

Result<void> checkOpenGL() {
    const Result<QSurfaceFormat> format = withBestOpenGL(QSurfaceFormat::defaultFormat());
    if (!format)
        return format.failure();
    QSurfaceFormat::setDefaultFormat(*format);
    QOpenGLContext context;
    QOffscreenSurface surface;
    surface.create();
    if (!context.create() || !context.makeCurrent(&surface))
        return fail("display.unusable"_id, "the display's OpenGL context cannot be used");
    return {};
}

BoardView::BoardView(QWidget* parent) : QOpenGLWidget(parent), choice_(savedQuality()) {
    setMinimumSize(320, 240);
    setAccessibleName(tr("Board"));
    clock_.start();
    nextFrame_.setSingleShot(true);
    nextFrame_.setTimerType(Qt::PreciseTimer);
    connect(&nextFrame_, &QTimer::timeout, this, &BoardView::advanceMode);
    connect(this, &QOpenGLWidget::frameSwapped, this, &BoardView::followSwap);
    setUpdateBehavior(PartialUpdate); // The renderer fills every pixel, so Qt need not clear them first.
    auto* watch = new QTimer(this);
    connect(watch, &QTimer::timeout, this, &BoardView::redrawAfterSleep);
    watch->start(1s);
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
    mode->lower(); // Under any shader errors.
    mode->setFocus();
    requestFrame();
}

void BoardView::setQuality(QualityChoice choice) {
    choice_ = choice;
    update();
}

Quality BoardView::quality() const {
    return choice_ ? Quality{*choice_} : governor_.quality();
}

void BoardView::watchShaders(const QString& folder) {
    settings_.shaderFolder = nativePath(folder);
    shaderErrors_ = plainParagraph();
    shaderErrors_->setObjectName("shaderErrors");
    shaderErrors_->setStyleSheet("background: #5c1410; color: white; padding: 10px; font-family: monospace");
    shaderErrors_->setParent(this);
    shaderErrors_->hide();
    // Editors save by writing, renaming or deleting first, so it is surest to compare the text itself.
    auto* poll = new QTimer(this);
    connect(poll, &QTimer::timeout, this, &BoardView::reloadShaders);
    poll->start(250ms);
}

void BoardView::redrawAfterSleep() {
    if (!renderer_ || !renderer_->hasSlept())
        return;
    window()->update(); // Qt keeps the other widgets in a texture too.
    update();
}

void BoardView::reloadShaders() {
    if (!renderer_)
        return;
    makeCurrent();
    if (renderer_->reloadShaders())
        update();
    doneCurrent();
    showShaderErrors();
}

void BoardView::showShaderErrors() {
    // One slip gives a string of messages for its line, of which the first is the cause.
    QStringList lines;
    QSet<QString> places;
    for (const std::string& error : renderer_->shaderErrors())
        for (const QString& line : toQt(error).split('\n'))
            if (const QString place = line.section(':', 0, 1); !places.contains(place)) {
                places += place;
                lines += line;
            }
    const QString text = lines.mid(0, 8).join('\n');
    if (text != shaderErrors_->text() && !text.isEmpty())
        fmt::print(stderr, "{}\n", lines.join('\n').toStdString());
    shaderErrors_->setText(text);
    shaderErrors_->setVisible(!text.isEmpty());
    shaderErrors_->resize(width(), shaderErrors_->heightForWidth(width()));
}

void BoardView::setProfiling(bool profiling) {
    if (renderer_)
        renderer_->setProfiling(profiling);
}

std::map<std::string, double> BoardView::passMilliseconds() const {
    return renderer_ ? renderer_->counts().passMilliseconds : std::map<std::string, double>();
}

void BoardView::initializeGL() {
    governor_ = QualityGovernor(isSoftwareRasteriser());
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &BoardView::releaseRenderer);
    if (auto renderer = Renderer::create(settings_))
        renderer_ = std::move(*renderer);
    else
        QTimer::singleShot(0, this, [this, cause = asSentence(renderer.error())] {
            showError(this, tr("The board cannot be drawn."), cause);
        });
}

void BoardView::paintGL() {
    if (!renderer_)
        return;
    const QSize pixels = size() * devicePixelRatioF();
    renderer_->setQuality(quality());
    renderer_->draw(mode_ ? mode_->frame() : Frame(), defaultFramebufferObject(),
                    {pixels.width(), pixels.height()});
    pictureComplete_ = mode_ && renderer_->isPictureComplete();
    context()->functions()->glFlush(); // The picture is then filled in while Qt paints the widgets over it.
}

void BoardView::followSwap() {
    if (sinceSwap_.isValid() && !choice_ && pictureComplete_)
        governor_.record(static_cast<double>(sinceSwap_.nsecsElapsed()) / 1e6);
    sinceSwap_.invalidate();
    if (!moving_ && !(renderer_ && renderer_->wantsAnotherFrame()))
        return;
    sinceSwap_.start();
    requestFrame();
}

void BoardView::resizeEvent(QResizeEvent* event) {
    if (mode_)
        mode_->setGeometry(rect());
    QOpenGLWidget::resizeEvent(event);
}

void BoardView::requestFrame() {
    if (nextFrame_.isActive())
        return;
    const auto sinceLast = std::chrono::nanoseconds(clock_.nsecsElapsed()) - lastAdvance_;
    nextFrame_.start(std::chrono::ceil<std::chrono::milliseconds>(std::max(shortestFrame_ - sinceLast, 0ns)));
}

/// Runs outside painting, so that a mode may update its widgets, or hand over to another mode.
void BoardView::advanceMode() {
    const std::chrono::nanoseconds now(clock_.nsecsElapsed());
    const std::chrono::nanoseconds elapsed = moving_ ? now - lastAdvance_ : 0ns; // Idle time is not played.
    lastAdvance_ = now;
    moving_ = mode_ && mode_->advance(elapsed);
    drawFrame();
}

/// After update(), one gauge that had changed would make Qt paint all of the view's area and every widget
/// over it. So this draws the board itself, and asks only for the window to be put together.
void BoardView::drawFrame() {
    if (!isValid() || !isVisible() || !window()->windowHandle()->isExposed())
        return update();
    QPaintEvent whole(rect());
    paintEvent(&whole);
    QCoreApplication::postEvent(window(), new QEvent(QEvent::UpdateRequest), Qt::LowEventPriority);
}

void BoardView::releaseRenderer() {
    makeCurrent();
    renderer_.reset();
    doneCurrent();
}

} // namespace roulis
