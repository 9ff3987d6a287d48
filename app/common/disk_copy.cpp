#include "app/common/disk_copy.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace roulis {

DiskCopy DiskCopy::of(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Md5);
    const bool read = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return {path, read ? hash.result().toHex() : QByteArray()};
}

DiskCopy::Choice DiskCopy::askBeforeWriting(QWidget* parent) const {
    if (const QByteArray now = of(path).digest; now.isEmpty() || now == digest)
        return Choice::write;
    QMessageBox question(
        QMessageBox::Warning, "Roulis",
        tr("Something else has changed “%1” on the disk. Saving over it would lose that change.")
            .arg(QFileInfo(path).fileName()),
        QMessageBox::Cancel, parent);
    question.setTextFormat(Qt::PlainText);
    QPushButton* elsewhere = question.addButton(tr("Save &As…"), QMessageBox::AcceptRole);
    const QPushButton* over = question.addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
    question.setDefaultButton(elsewhere);
    question.exec();
    if (question.clickedButton() == over)
        return Choice::write;
    return question.clickedButton() == elsewhere ? Choice::saveElsewhere : Choice::cancel;
}

} // namespace roulis
