// Follows a widget's size from outside it.
#pragma once

#include <functional>

class QObject;
class QResizeEvent;
class QWidget;

namespace roulis {

/// Calls `follow` once the widget's layout has taken up each new size, for as long as `owner` lives.
void watchSize(QWidget& widget, QObject& owner, std::function<void(const QResizeEvent&)> follow);

} // namespace roulis
