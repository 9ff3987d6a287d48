#include "app/editor/obstacle.h"

#include <QAction>

namespace roulis {

void setObstacle(QAction& action, const QString& reason) {
    constexpr auto usualTip = "usualToolTip";
    if (action.isEnabled())
        action.setProperty(usualTip, action.toolTip());
    action.setEnabled(reason.isEmpty());
    action.setToolTip(reason.isEmpty() ? action.property(usualTip).toString() : reason);
}

} // namespace roulis
