#include "app/shell/manual/manual_pages.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QRegularExpression>

namespace roulis {

QUrl manualUrl(const QString& path) {
    return QUrl::fromLocalFile(
        QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/doc/roulis/" + path));
}

QString manualText(const QUrl& url) {
    // A package has the licence under Debian's name for it.
    QFile file((url == manualUrl("LICENSE") ? manualUrl("copyright") : url).toLocalFile());
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

QList<ManualPage> manualPages() {
    static const QRegularExpression link(R"(\]\((docs/[\w-]+\.md))");
    const QString readme = manualText(manualUrl("README.md"));
    QStringList paths{"README.md"};
    for (const QRegularExpressionMatch& match : link.globalMatch(readme.section("\n## Manual", -1)))
        paths += match.captured(1);
    for (const QString& name : QDir(manualUrl("docs").toLocalFile()).entryList({"*.md"}))
        paths += "docs/" + name;
    paths.removeDuplicates();

    QList<ManualPage> pages;
    for (const QString& path : std::as_const(paths)) {
        const QString text = manualText(manualUrl(path));
        pages.append({manualUrl(path), text.section('\n', 0, 0).remove('#').remove('`').trimmed(), text});
    }
    return pages;
}

} // namespace roulis
