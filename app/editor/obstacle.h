// A command that is disabled says why.
#pragma once

class QAction;
class QString;

namespace roulis {

/// Disables it, and gives the reason as its tool tip. No reason enables it again.
void setObstacle(QAction& action, const QString& reason);

} // namespace roulis
