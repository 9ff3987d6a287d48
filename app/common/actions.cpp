#include "app/common/actions.h"

#include "app/common/style.h"

namespace roulis {

QAction* makeAction(QObject* owner, const ActionLook& look) {
    auto* action = new QAction(look.text, owner);
    action->setObjectName(look.name);
    if (!look.icon.isEmpty())
        action->setIcon(studioIcon(look.icon));
    action->setShortcut(look.shortcut);
    action->setStatusTip(look.help);
    if (!look.shortcut.isEmpty())
        action->setToolTip(
            QString("%1 (%2)").arg(action->iconText(), look.shortcut.toString(QKeySequence::NativeText)));
    return action;
}

} // namespace roulis
