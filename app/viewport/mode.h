// One way of using the board view: editing, playing, watching. A mode is a see-through widget that covers the
// view, so it gets input as any widget does, and its children float over the board.
#pragma once

#include "render/frame.h"

#include <QWidget>

#include <chrono>

namespace roulis {

class Mode : public QWidget {
    Q_OBJECT

public:
    Mode();

    /// Lets time pass. Returns whether anything is still moving: if not, the view stops drawing.
    virtual bool advance(std::chrono::nanoseconds elapsed) = 0;
    virtual Frame frame() = 0;

    double aspect() const { return static_cast<double>(std::max(width(), 1)) / std::max(height(), 1); }
    /// A position in the widget as a camera's screen point.
    Vec2 screenPoint(QPointF position) const;

signals:
    /// Asks for a frame.
    void changed();
};

} // namespace roulis
