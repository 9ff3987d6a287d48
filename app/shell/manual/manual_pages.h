// The manual's files: the README and the docs, just as they are installed.
#pragma once

#include <QList>
#include <QUrl>

namespace roulis {

struct ManualPage {
    QUrl url;
    QString title;
    QString text;
};

/// For a path such as "docs/manual.md".
QUrl manualUrl(const QString& path);
/// Empty if there is no such file.
QString manualText(const QUrl& url);

/// The README, and then the pages in the order of its table of contents.
QList<ManualPage> manualPages();

} // namespace roulis
