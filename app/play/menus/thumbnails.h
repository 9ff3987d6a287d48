// Pictures of levels, drawn one at a time between events, so that a long list never holds the window up.
#pragma once

#include "core/level/model/level.h"

#include <QPixmap>
#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <deque>

namespace roulis {

class Snapshots;

class Thumbnails {
public:
    Thumbnails();
    ~Thumbnails();

    /// `deliver` is not called if the widget has gone by then.
    void request(QWidget& widget, std::shared_ptr<const Level> level, QSize size,
                 std::function<void(QPixmap)> deliver);

private:
    struct Request {
        QPointer<QWidget> widget;
        std::shared_ptr<const Level> level;
        QSize size;
        std::function<void(QPixmap)> deliver;
    };

    void drawNext();

    std::deque<Request> waiting_;
    std::unique_ptr<Snapshots> snapshots_;
    QTimer timer_;
};

} // namespace roulis
