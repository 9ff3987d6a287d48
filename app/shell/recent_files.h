// The files last opened or saved, kept in the user's settings.
#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <functional>

class QMenu;

namespace roulis {

class RecentFiles {
    Q_DECLARE_TR_FUNCTIONS(RecentFiles)

public:
    void add(const QString& path) const;
    /// The latest first.
    QStringList paths() const;
    /// The latest file's, or else the working folder.
    QString lastFolder() const;

    /// Keeps the menu listing them.
    void fill(QMenu& menu, const std::function<void(const QString&)>& open);
};

} // namespace roulis
