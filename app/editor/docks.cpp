#include "app/editor/docks.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QScrollArea>

namespace roulis {
namespace {

QWidget* scrolling(QWidget* panel) {
    auto* area = new QScrollArea;
    area->setWidget(panel);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

Qt::DockWidgetArea areaOf(Docks::Place place) {
    if (place == Docks::Place::bottom)
        return Qt::BottomDockWidgetArea;
    return place <= Docks::Place::lowerLeft ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea;
}

} // namespace

QDockWidget* Docks::add(Place place, const char* name, const QString& title, QWidget* panel) {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(name);
    dock->setWidget(place == Place::upperLeft || place == Place::upperRight ? scrolling(panel) : panel);
    docks_.append({place, dock});
    return dock;
}

void Docks::arrange() {
    window_.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window_.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window_.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    std::ranges::stable_sort(docks_, {}, &std::pair<Place, QDockWidget*>::first);
    QMap<Place, QDockWidget*> front;
    for (const auto& [place, dock] : docks_) {
        dock->setFloating(false);
        window_.addDockWidget(areaOf(place), dock);
        if (front.contains(place))
            window_.tabifyDockWidget(front[place], dock);
        else
            front[place] = dock;
        dock->setVisible(place != Place::bottom);
    }
    for (QDockWidget* dock : front)
        dock->raise();
    window_.resizeDocks({front[Place::upperLeft], front[Place::upperRight]}, {275, 295}, Qt::Horizontal);
    window_.resizeDocks({front[Place::upperLeft], front[Place::lowerLeft], front[Place::upperRight],
                         front[Place::lowerRight]},
                        {800, 100, 800, 130}, Qt::Vertical);
}

} // namespace roulis
