#include "app/editor/digit_keys.h"

#include "app/desktop/keyboard.h"

#include <QAction>
#include <QHash>
#include <QKeyEvent>
#include <QWidget>

#include <algorithm>
#include <utility>

namespace roulis {
namespace {

/// Qt offers a key to the focused widget, then to its parents, and then looks for a shortcut. The layout may
/// change at any time, so the second shortcuts are set afresh when the offer reaches the window.
class DigitKeys : public QObject {
public:
    DigitKeys(QWidget& window, const QList<QAction*>& actions) : QObject(&window) {
        for (QAction* action : actions)
            if (const int key = action->shortcut()[0].toCombined(); key >= Qt::Key_0 && key <= Qt::Key_9)
                actionAt_[key] = action;
        window.installEventFilter(this);
    }

    bool eventFilter(QObject* window, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        if (QAction* last = std::exchange(borrower_, nullptr))
            last->setShortcut(last->shortcut());
        const auto& press = *static_cast<QKeyEvent*>(event);
        const QKeySequence typed(press.key());
        const auto isTaken = [&](const QAction* action) { return action->shortcuts().contains(typed); };
        QAction* action = actionAt_.value(placeOf(press));
        if (action != nullptr && press.modifiers() == Qt::NoModifier &&
            std::ranges::none_of(window->findChildren<QAction*>(), isTaken)) {
            action->setShortcuts({action->shortcut(), typed});
            borrower_ = action;
        }
        return false;
    }

private:
    QHash<int, QAction*> actionAt_;
    QAction* borrower_ = nullptr; ///< It has the last key as its second shortcut.
};

} // namespace

void takeDigitsByPlace(QWidget& window, const QList<QAction*>& actions) {
    new DigitKeys(window, actions);
}

} // namespace roulis
