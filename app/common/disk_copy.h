// What a file held when we last read or wrote it, so as to notice when something else has changed it.
#pragma once

#include <QCoreApplication>
#include <QString>

class QWidget;

namespace roulis {

struct DiskCopy {
    QString path;
    QByteArray digest; ///< Of its content: times are too coarse, and a touched file has not changed.

    /// As the file is now.
    static DiskCopy of(const QString& path);

    enum class Choice { write, saveElsewhere, cancel };
    /// Asks the user only if the file has changed, and is still there.
    Choice askBeforeWriting(QWidget* parent) const;

    Q_DECLARE_TR_FUNCTIONS(roulis::DiskCopy)
};

} // namespace roulis
