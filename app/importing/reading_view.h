// Shows a reading, and lets the user zoom in, click a doubtful wall, or drag its ends, its corners, or a box
// to crop to.
#pragma once

#include "app/importing/reading_picture.h"

#include <QWidget>

namespace roulis {

class ReadingView : public QWidget {
    Q_OBJECT

public:
    /// Only a picture has corners to move, or can be cropped.
    explicit ReadingView(bool isPicture);

    /// The corners and the crop that the options give are shown in place of those that were found.
    void present(ReadingPicture picture, const ReadOptions& options);

    /// Where a pixel of the source, or a point of the board, is in this widget.
    QPointF positionInSource(Vec2 pixel) const;
    QPointF positionOnBoard(Vec2 point) const;

signals:
    void cropped(roulis::Box pixels);
    void cornersMoved(std::array<roulis::Vec2, 4> pixels);
    /// The start is 0, and the goals follow.
    void endMoved(int end, roulis::Vec2 onBoard);
    void doorClicked(roulis::EdgeId door);

private:
    enum class Grip { none, corner, end, door, crop, pan };

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    /// What is at that place in the widget stays there.
    void zoomBy(double factor, QPointF about);
    void panBy(QPointF step);
    QTransform fromImage() const;
    /// Within the image.
    QPointF imagePoint(QPointF position) const;
    std::pair<Grip, int> gripAt(QPointF position) const;
    void paintEnds(QPainter& painter) const;

    bool isPicture_;
    ReadingPicture picture_;
    QImage fitted_; ///< The image at the size that it is shown, if that is smaller.
    QRectF crop_;   ///< In the image.
    double zoom_ = 1;
    QPointF middle_{0.5, 0.5}; ///< What is in the middle of the widget, as shares of the image's size.
    QPointF pressed_;
    Grip grip_ = Grip::none;
    int gripped_ = 0;
};

} // namespace roulis
