// Shows a picture, which is painted off the UI thread. The mouse or the keys zoom, pan and turn it.
#pragma once

#include "app/common/background_job.h"
#include "app/workshop/pictures.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace roulis {

class PreviewPane : public QWidget {
    Q_OBJECT

public:
    PreviewPane();

    /// Keeps the viewpoint, so that an option's effect can be watched from close by.
    void setPicture(Picture picture);
    void resetViewpoint();
    void showPage(int page) { turnPage(page - viewpoint_.page); }
    /// The page buttons and a hint, for the owner to place.
    QWidget* controls() const { return controls_; }
    bool isPainting() const { return job_.isRunning(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void turnPage(int step);
    /// By so many pixels.
    void drag(QPointF moved, bool turning);
    /// `fixed` is the point that stays still, from the middle, as a share of the height.
    void zoomBy(double factor, QPointF fixed);
    void fit();
    void repaintPicture();

    Picture picture_;
    Viewpoint viewpoint_;
    QImage image_;
    QPointF dragged_;
    BackgroundJob job_;
    bool stale_ = false; ///< Whether something has changed since the running job started.
    QWidget* controls_;
    QLabel* hint_;
    QLabel* pageLabel_;
    QPushButton* previous_;
    QPushButton* next_;
};

} // namespace roulis
