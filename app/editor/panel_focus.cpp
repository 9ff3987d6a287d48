#include "app/editor/panel_focus.h"

#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QScrollArea>

namespace roulis {
namespace {

QWidget* firstField(const QWidget& panel) {
    for (QWidget* widget = panel.nextInFocusChain(); widget != &panel; widget = widget->nextInFocusChain())
        if (panel.isAncestorOf(widget) && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
            widget->isVisible() && widget->isEnabled())
            return widget;
    return nullptr;
}

} // namespace

void revealFocusedFields(QMainWindow& window) {
    QObject::connect(qApp, &QApplication::focusChanged, &window, [&window](QWidget* left, QWidget* entered) {
        // Qt also moves the focus on from a field that is hidden or disabled, and nobody asked for that.
        if (left == nullptr || !left->isVisible() || !left->isEnabled())
            return;
        for (QWidget* holder = entered; holder != nullptr; holder = holder->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(holder); area != nullptr && window.isAncestorOf(area))
                area->ensureWidgetVisible(entered, 0, 0);
            else if (holder->inherits("QDockWidget"))
                holder->raise();
        }
    });
}

void focusNextPanel(QMainWindow& window, QWidget& board, int step) {
    QList<QWidget*> stops{&board};
    qsizetype now = 0;
    // Raising a dock reorders the window's children, but not its focus chain.
    for (QWidget* widget = window.nextInFocusChain(); widget != &window;
         widget = widget->nextInFocusChain()) {
        if (QWidget* field = widget->inherits("QDockWidget") ? firstField(*widget) : nullptr) {
            if (widget->isAncestorOf(QApplication::focusWidget()))
                now = stops.size();
            stops += field;
        }
    }
    stops[(now + step + stops.size()) % stops.size()]->setFocus(Qt::TabFocusReason);
}

} // namespace roulis
