#include "app/play/widgets/menu_button.h"

#include "app/common/qt_text.h"

#include <QKeyEvent>

namespace roulis {
namespace {

QRect placeOf(const QWidget& widget) {
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
}

/// Negative if `to` does not lie that way at all. Going straight is preferred to going near.
int costOfMove(QRect from, QRect to, QPoint direction) {
    const int gapX = std::max(to.left() - from.right(), from.left() - to.right());
    const int gapY = std::max(to.top() - from.bottom(), from.top() - to.bottom());
    const auto [ahead, aside] = direction.x() != 0 ? std::pair(gapX, gapY) : std::pair(gapY, gapX);
    if (ahead <= 0 || QPoint::dotProduct(to.center() - from.center(), direction) <= 0)
        return -1;
    if (direction.x() != 0 && aside > 0)
        return -1;
    return 4 * ahead + std::max(aside, 0) + (to.topLeft() - from.topLeft()).manhattanLength() / 8;
}

} // namespace

MenuButton::MenuButton(const QString& name, const QString& text, std::function<void()> chosen)
    : QPushButton(withoutMnemonics(text)) {
    setObjectName(name);
    setProperty("pictured", false);
    setCursor(Qt::PointingHandCursor);
    // Later, since a choice often takes this very button away.
    connect(this, &QPushButton::clicked, this, [this, chosen = std::move(chosen)] {
        QMetaObject::invokeMethod(window(), chosen, Qt::QueuedConnection);
    });
}

MenuButton* MenuButton::asPrimary() {
    setProperty("role", "primary");
    return this;
}

void MenuButton::setPictureHeight(int height) {
    setProperty("pictured", true);
    setFixedHeight(height);
}

void MenuButton::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPoint direction((key == Qt::Key_Right) - (key == Qt::Key_Left),
                           (key == Qt::Key_Down) - (key == Qt::Key_Up));
    const bool presses = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (direction.isNull() && !presses) {
        QPushButton::keyPressEvent(event);
        return;
    }
    if (event->isAutoRepeat()) // It may be left over from steering.
        return;
    if (presses)
        click();
    else
        moveFocus(direction);
}

void MenuButton::moveFocus(QPoint direction) {
    MenuButton* nearest = nullptr;
    int lowestCost = std::numeric_limits<int>::max();
    for (MenuButton* other : window()->findChildren<MenuButton*>()) {
        if (!other->isVisible() || !other->isEnabled())
            continue;
        const int cost = costOfMove(placeOf(*this), placeOf(*other), direction);
        if (cost >= 0 && cost < lowestCost) {
            nearest = other;
            lowestCost = cost;
        }
    }
    if (nearest != nullptr)
        nearest->setFocus(Qt::TabFocusReason);
}

} // namespace roulis
