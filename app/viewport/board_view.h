// The widget that draws the board. What it shows, and what input does, is up to its current mode.
#pragma once

#include "app/viewport/mode.h"
#include "core/base/result.h"
#include "render/quality.h"
#include "render/renderer.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QPointer>
#include <QTimer>

#include <map>

class QLabel;

namespace roulis {

/// Call before the application is made. Frames wait for the display's refresh unless they are to be timed.
void requestOpenGL(bool waitForRefresh = true);
/// Qt copies the whole window on each frame in which a gauge over the board changes. If the allocator gave
/// those copies back to the system, each would be paged in afresh, at a seventh of a frame's time.
void keepFreedMemory();
/// Call once the application is made. Settles on the best version that the display has, or says why none will
/// do.
Result<void> checkOpenGL();

class BoardView : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);
    ~BoardView() override;

    /// The view becomes the mode's parent. The last mode is hidden, and can be set again.
    void setMode(Mode* mode);
    Mode* mode() const { return mode_; }

    /// Whether the last frame showed everything that its mode asked for.
    bool isPictureComplete() const { return pictureComplete_; }

    /// It starts as it was last chosen in the menu.
    void setQuality(QualityChoice choice);
    QualityChoice qualityChoice() const { return choice_; }
    /// What that choice comes to at present.
    Quality quality() const;

    /// Shaders in the folder replace the built-in ones, and are compiled again whenever they are saved.
    /// Call it before the view is first shown.
    void watchShaders(const QString& folder);

    /// The clock by which it tells that the machine has slept. Call it before the view is first shown.
    void setWallClock(WallClock clock) { settings_.wallClock = std::move(clock); }

    /// The display's refresh paces the frames. This floor is for displays that do not wait for it.
    void setShortestFrame(std::chrono::nanoseconds shortest) { shortestFrame_ = shortest; }
    void setProfiling(bool profiling);
    /// Totals since profiling began.
    std::map<std::string, double> passMilliseconds() const;

signals:
    void modeChanged();

protected:
    void initializeGL() override;
    void paintGL() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void requestFrame();
    void advanceMode();
    void drawFrame();
    void followSwap();
    void redrawAfterSleep();
    void reloadShaders();
    void showShaderErrors();
    void releaseRenderer();

    std::unique_ptr<Renderer> renderer_;
    QPointer<Mode> mode_;
    QTimer nextFrame_;
    QElapsedTimer clock_;
    std::chrono::nanoseconds lastAdvance_{};
    std::chrono::nanoseconds shortestFrame_ = std::chrono::milliseconds(4);
    QElapsedTimer sinceSwap_; ///< Valid while frames follow each other with no pause.
    QualityChoice choice_;
    QualityGovernor governor_{true};
    RenderSettings settings_;
    QLabel* shaderErrors_ = nullptr;
    bool moving_ = false;
    bool pictureComplete_ = false;
};

} // namespace roulis
