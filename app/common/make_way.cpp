#include "app/common/make_way.h"

#include <QGraphicsOpacityEffect>
#include <QWidget>

namespace roulis {

QRect clearPlace(const QList<QRect>& places, const QRegion& keptClear, const QRect& present) {
    if (places.contains(present) && !keptClear.intersects(present))
        return present;
    const auto clear =
        std::ranges::find_if(places, [&](const QRect& place) { return !keptClear.intersects(place); });
    return clear != places.end() ? *clear : places.front();
}

void fadeOver(QWidget& widget, const QRegion& keptClear) {
    const bool covers = keptClear.intersects(widget.geometry());
    if (covers == (widget.graphicsEffect() != nullptr))
        return;
    auto* effect = covers ? new QGraphicsOpacityEffect : nullptr;
    if (covers)
        effect->setOpacity(0.22);
    widget.setGraphicsEffect(effect);
}

} // namespace roulis
