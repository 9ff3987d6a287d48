#include "app/common/make_way.h"

#include <QGraphicsOpacityEffect>
#include <QWidget>
#include <algorithm>

namespace roulis {

QRect clearPlace(const QList<QRect>& places, const QRegion& keptClear, const QRect& present) {
    if (places.contains(present) && !keptClear.intersects(present))
        return present;
    const auto clear =
        std::ranges::find_if(places, [&](const QRect& place) { return !keptClear.intersects(place); });
    return clear != places.end() ? *clear : places.front();
}

QRect quietPlace(QList<QRect> places, const QRegion& keptClear, const Backdrop& backdrop,
                 const QRect& present) {
    const auto cost = [&](const QRect& place) {
        const QRect covered = place & backdrop.board;
        const double share =
            1.0 * covered.width() * covered.height() / std::max(place.width() * place.height(), 1);
        // Only a clear gain is worth a move, or the words would hop about as the board rocks.
        return share + (backdrop.things.intersects(place) ? 2 : 0) - (place == present ? 0.25 : 0);
    };
    std::ranges::stable_sort(places, {}, cost);
    return clearPlace(places, keptClear);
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
