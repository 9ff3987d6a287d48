// How a widget that floats over the board keeps from hiding what matters on it.
#pragma once

#include <QList>
#include <QRegion>

class QWidget;

namespace roulis {

/// The first of these places that lies clear, or else the very first. One that is clear where it is stays
/// there.
QRect clearPlace(const QList<QRect>& places, const QRegion& keptClear, const QRect& present = {});

/// What words had better stay off, if the window has room elsewhere.
struct Backdrop {
    QRect board;
    QRegion things; ///< Such as holes and gates.
};

/// Like clearPlace(), but prefers a place that covers no things, and then one that covers least of the board.
QRect quietPlace(QList<QRect> places, const QRegion& keptClear, const Backdrop& backdrop,
                 const QRect& present);

/// Makes the widget see-through for as long as it covers any of the region, which is in its parent's frame.
void fadeOver(QWidget& widget, const QRegion& keptClear);

} // namespace roulis
