#include "app/editor/docks.h"

#include "app/common/resize_watch.h"
#include "app/editor/panel_strip.h"

#include <QApplication>
#include <QDockWidget>
#include <QFrame>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QPushButton>
#include <QResizeEvent>
#include <QScrollArea>

#include <utility>

namespace roulis {
namespace {

constexpr int leftPanelWidth = 275;
constexpr int rightPanelWidth = 295;
/// In a narrower window, panels on both sides would leave the board less than half of it.
constexpr int leastWidthForBothSides = 1200;

QWidget* scrolling(QWidget* panel) {
    auto* area = new QScrollArea;
    area->setWidget(panel);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

/// On Wayland a floating panel has the desktop's title bar, with no such button, and no drag can bring it
/// back.
QWidget* underDockButton(QDockWidget& dock, QWidget* content) {
    auto* button = new QPushButton(QCoreApplication::translate("Docks", "Put Back in the Window"));
    button->setObjectName("dockAgain");
    QObject::connect(button, &QPushButton::clicked, &dock, [&dock] {
        dock.setFloating(false);
        dock.raise();
    });
    QObject::connect(&dock, &QDockWidget::topLevelChanged, button, &QWidget::setVisible);
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(button);
    column->addWidget(content);
    button->hide();
    return holder;
}

QWidget* makeDockGrip() {
    auto* grip = new QFrame;
    grip->setObjectName("dockGrip");
    grip->setCursor(Qt::OpenHandCursor);
    auto* row = new QHBoxLayout(grip); // A title bar is as high as its layout asks.
    row->setContentsMargins(0, 3, 0, 3);
    auto* bar = new QFrame;
    bar->setObjectName("dockGripBar");
    bar->setFixedSize(32, 3);
    row->addWidget(bar);
    return grip;
}

bool foldsAway(Docks::Place place) {
    return place != Docks::Place::upperLeft && place != Docks::Place::bottom;
}

Qt::DockWidgetArea areaOf(Docks::Place place) {
    if (place == Docks::Place::bottom)
        return Qt::BottomDockWidgetArea;
    return place <= Docks::Place::lowerLeft ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea;
}

} // namespace

Docks::Docks(QMainWindow& window) : window_(window), strip_(new PanelStrip) {
    window.addToolBar(Qt::RightToolBarArea, strip_);
    tabsChanged_.setSingleShot(true);
    QObject::connect(&tabsChanged_, &QTimer::timeout, &tabsChanged_, [this] { followTabs(); });
    watchSize(window, tabsChanged_, [this](const QResizeEvent& event) {
        if (event.oldSize().isValid() && event.size().width() > event.oldSize().width())
            widenSqueezed();
    });
}

/// Qt narrows the panels with the window, but gives all that it gains back to the board.
void Docks::widenSqueezed() {
    for (const auto& [place, dock] : std::as_const(docks_)) {
        const int usual = areaOf(place) == Qt::LeftDockWidgetArea ? leftPanelWidth : rightPanelWidth;
        const auto* area = dock->findChild<QScrollArea*>();
        if (area != nullptr && !dock->isFloating() && !dock->visibleRegion().isEmpty() &&
            dock->width() < usual && area->widget()->width() > area->viewport()->width())
            window_.resizeDocks({dock}, {usual}, Qt::Horizontal);
    }
}

void Docks::followTabs() {
    // A new title bar would end the drag of a panel.
    if (QApplication::mouseButtons() != Qt::NoButton) {
        tabsChanged_.start(100);
        return;
    }
    for (QDockWidget* dock : window_.findChildren<QDockWidget*>()) {
        const bool tabbed = !dock->isFloating() &&
                            !std::ranges::all_of(window_.tabifiedDockWidgets(dock), &QWidget::isHidden);
        QWidget* grip = dock->titleBarWidget();
        if (dock->isHidden() || tabbed == (grip != nullptr))
            continue;
        dock->setTitleBarWidget(tabbed ? makeDockGrip() : nullptr);
        delete grip;
    }
}

QDockWidget* Docks::add(Place place, const char* name, const QString& title, QWidget* panel) {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(name);
    dock->setWidget(underDockButton(
        *dock, place == Place::upperLeft || place == Place::upperRight ? scrolling(panel) : panel));
    const auto changed = [this] { tabsChanged_.start(0); };
    QObject::connect(dock, &QDockWidget::visibilityChanged, &tabsChanged_, changed);
    QObject::connect(dock, &QDockWidget::dockLocationChanged, &tabsChanged_, changed);
    QObject::connect(dock, &QDockWidget::topLevelChanged, &tabsChanged_, changed);
    docks_.append({place, dock});
    if (foldsAway(place))
        strip_->addPanel(*dock);
    return dock;
}

void Docks::arrange() {
    window_.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window_.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window_.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    std::ranges::stable_sort(docks_, {}, &std::pair<Place, QDockWidget*>::first);
    const bool narrow = window_.width() < leastWidthForBothSides;
    strip_->setVisible(narrow);
    QMap<Place, QDockWidget*> front;
    for (const auto& [usual, dock] : docks_) {
        const bool folded = narrow && foldsAway(usual);
        const Place place = folded ? Place::upperRight : usual;
        dock->setFloating(false);
        window_.addDockWidget(areaOf(place), dock);
        if (front.contains(place))
            window_.tabifyDockWidget(front[place], dock);
        else
            front[place] = dock;
        dock->setVisible(place != Place::bottom && !folded);
    }
    for (QDockWidget* dock : front)
        dock->raise();
    followTabs();
    window_.resizeDocks({front[Place::upperLeft], front[Place::upperRight]},
                        {leftPanelWidth, rightPanelWidth}, Qt::Horizontal);
    if (!narrow)
        window_.resizeDocks({front[Place::upperLeft], front[Place::lowerLeft], front[Place::upperRight],
                             front[Place::lowerRight]},
                            {800, 100, 800, 130}, Qt::Vertical);
}

} // namespace roulis
