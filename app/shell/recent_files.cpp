#include "app/shell/recent_files.h"

#include "app/common/qt_text.h"

#include <QDir>
#include <QMenu>
#include <QSettings>

namespace roulis {
namespace {

constexpr auto key = "files/recent";
constexpr qsizetype mostFiles = 10;

} // namespace

void RecentFiles::add(const QString& path) const {
    QStringList all = paths();
    all.removeAll(path);
    all.prepend(path);
    QSettings().setValue(key, all.mid(0, mostFiles));
}

QStringList RecentFiles::paths() const {
    return QSettings().value(key).toStringList();
}

QString RecentFiles::lastFolder() const {
    const QStringList all = paths();
    return all.empty() ? QDir::currentPath() : QFileInfo(all.front()).path();
}

void RecentFiles::fill(QMenu& menu, const std::function<void(const QString&)>& open) {
    menu.setObjectName("recentFiles");
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, [this, &menu, open] {
        menu.clear();
        for (const QString& path : paths()) {
            QAction* entry = menu.addAction(withoutMnemonics(QFileInfo(path).fileName()), &menu,
                                            [open, path] { open(path); });
            entry->setStatusTip(path);
        }
        const bool any = !menu.isEmpty();
        menu.addSeparator();
        menu.addAction(tr("Clear the List"), &menu, [] { QSettings().remove(key); })->setEnabled(any);
    });
}

} // namespace roulis
