// The widget that draws the board. What it shows, and what input does, is up to its current mode.
#pragma once

#include "app/viewport/mode.h"
#include "core/base/result.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QPointer>
#include <QTimer>

namespace roulis {

class Renderer;

/// Call before the application is made.
void requestOpenGL();
/// Says why, if this display cannot draw the board.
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

signals:
    void modeChanged();

protected:
    void initializeGL() override;
    void paintGL() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void requestFrame();
    void advanceMode();
    void releaseRenderer();

    std::unique_ptr<Renderer> renderer_;
    QPointer<Mode> mode_;
    QTimer nextFrame_;
    QElapsedTimer clock_;
    std::chrono::nanoseconds lastAdvance_{};
    bool moving_ = false;
    bool pictureComplete_ = false;
};

} // namespace roulis
