// The editor's panels as docks, and where they first stand.
#pragma once

#include <QList>
#include <QString>
#include <QTimer>

class QDockWidget;
class QMainWindow;
class QWidget;

namespace roulis {

class PanelStrip;

class Docks {
public:
    /// Docks that share a place are tabs, the first in front.
    enum class Place { upperLeft, lowerLeft, upperRight, lowerRight, bottom };

    explicit Docks(QMainWindow& window);

    /// A panel in an upper place scrolls when it does not fit. One at the bottom starts closed.
    QDockWidget* add(Place place, const char* name, const QString& title, QWidget* panel);

    /// In a narrow window only the panels of the upper left stay open. The others fold into a strip on the
    /// right.
    void arrange();

private:
    /// A panel's tab already names it, so there a slim grip stands in for its title bar.
    void followTabs();
    void widenSqueezed();

    QTimer tabsChanged_;
    QMainWindow& window_;
    PanelStrip* strip_;
    QList<std::pair<Place, QDockWidget*>> docks_;
};

} // namespace roulis
