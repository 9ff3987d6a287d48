// The manual in a window of its own: the contents, a search, and one page.
#pragma once

#include "app/shell/manual/manual_pages.h"

#include <QWidget>

class QLineEdit;
class QListWidget;
class QTextBrowser;
class QToolBar;

namespace roulis {

class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// An address outside the manual goes to the system's browser.
    void turnTo(const QUrl& url);

protected:
    void changeEvent(QEvent* event) override;

private:
    QToolBar* makeBar();
    void markPage(const QUrl& url);
    void filterContents();
    /// On this page, and then on the next that has the words.
    void findNext();

    QList<ManualPage> pages_ = manualPages();
    QLineEdit* search_;
    QListWidget* contents_;
    QTextBrowser* browser_;
};

} // namespace roulis
