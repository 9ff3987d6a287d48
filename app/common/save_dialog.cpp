#include "app/common/save_dialog.h"

#include <QFileDialog>

namespace roulis {

QString askWhereToSave(QWidget* window, const QString& title, const QString& suggestion,
                       const QString& filter, const QString& extension) {
    QFileDialog dialog(window, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace roulis
