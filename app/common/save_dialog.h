// Asking where to save, so that a name typed without an extension gets one.
#pragma once

#include <QString>

class QWidget;

namespace roulis {

/// Empty if the user cancels.
QString askWhereToSave(QWidget* window, const QString& title, const QString& suggestion,
                       const QString& filter, const QString& extension);

} // namespace roulis
