// How a widget that floats over the board keeps from hiding what matters on it.
#pragma once

#include <QList>
#include <QRegion>

class QWidget;

namespace roulis {

/// The first of these places that lies clear, or else the very first. One that is clear where it is stays
/// there.
QRect clearPlace(const QList<QRect>& places, const QRegion& keptClear, const QRect& present = {});

/// Makes the widget see-through for as long as it covers any of the region, which is in its parent's frame.
void fadeOver(QWidget& widget, const QRegion& keptClear);

} // namespace roulis
