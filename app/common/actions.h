// A menu or tool-bar command in one expression.
#pragma once

#include <QAction>

namespace roulis {

struct ActionLook {
    const char* name; ///< The object's name, by which layouts and tests find it.
    QString text;
    QString icon;
    QKeySequence shortcut;
    QString help;
};

QAction* makeAction(QObject* owner, const ActionLook& look);

template <class Owner, class Handler>
QAction* makeAction(Owner* owner, const ActionLook& look, Handler triggered) {
    QAction* action = makeAction(owner, look);
    QObject::connect(action, &QAction::triggered, owner, std::move(triggered));
    return action;
}

/// `toggled` takes a bool.
template <class Owner, class Handler>
QAction* makeSwitch(Owner* owner, const ActionLook& look, Handler toggled) {
    QAction* action = makeAction(owner, look);
    action->setCheckable(true);
    QObject::connect(action, &QAction::toggled, owner, std::move(toggled));
    return action;
}

} // namespace roulis
