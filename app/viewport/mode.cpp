#include "app/viewport/mode.h"

namespace roulis {

Mode::Mode() {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

Vec2 Mode::screenPoint(QPointF position) const {
    return {2 * position.x() / std::max(width(), 1) - 1, 1 - 2 * position.y() / std::max(height(), 1)};
}

} // namespace roulis
