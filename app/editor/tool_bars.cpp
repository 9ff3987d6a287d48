#include "app/editor/tool_bars.h"

#include "app/common/resize_watch.h"

#include <QLayout>
#include <QMainWindow>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>

namespace roulis {
namespace {

constexpr QSize usualToolIcon{20, 20};
constexpr QSize smallToolIcon{16, 16};
constexpr QSize leastToolIcon{13, 13};

void styleButtons(QToolBar& toolBar, const QList<QAction*>& actions, Qt::ToolButtonStyle style) {
    for (QAction* action : actions)
        qobject_cast<QToolButton*>(toolBar.widgetForAction(action))->setToolButtonStyle(style);
    toolBar.layout()->invalidate();
}

int widthOfTopBars(const QMainWindow& window) {
    int width = 0;
    for (QToolBar* bar : window.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly))
        if (window.toolBarArea(bar) == Qt::TopToolBarArea)
            width += bar->sizeHint().width();
    return width;
}

} // namespace

QToolBar* addToolColumn(QMainWindow& window, const QString& title, const char* name,
                        const QList<QAction*>& tools) {
    auto* bar = new QToolBar(title);
    bar->setObjectName(name);
    bar->setProperty("role", "tools");
    // Close enough for a screen of 1024x600. It also makes the bar read the spacing of its role.
    bar->setStyleSheet("QToolBar { padding: 1px; } QToolBar::separator { margin: 1px 6px; } QToolButton { "
                       "padding: 0 1px; }");
    bar->setMovable(false);
    bar->setIconSize(usualToolIcon);
    bar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    bar->addActions(tools);
    window.addToolBar(Qt::LeftToolBarArea, bar);
    return bar;
}

void foldAway(QToolBar& column, QToolBar& beside, const QString& label) {
    QAction* more = column.toggleViewAction();
    more->setObjectName("moreTools");
    const auto point = [more, label](bool open) { more->setIconText(open ? "‹ " + label : label + " ›"); };
    point(false);
    QObject::connect(more, &QAction::toggled, more, point);
    beside.addAction(more);
    styleButtons(beside, {more}, Qt::ToolButtonTextOnly);
    column.hide();
}

void fitToolColumns(const QList<QToolBar*>& columns) {
    QToolBar* first = columns.front();
    watchSize(*first, *first, [columns, first](const QResizeEvent& /*event*/) {
        for (const QSize icon : {usualToolIcon, smallToolIcon, leastToolIcon}) {
            for (QToolBar* column : columns)
                column->setIconSize(icon);
            if (std::ranges::all_of(columns, [first](const QToolBar* column) {
                    return column->sizeHint().height() <= first->height();
                }))
                break;
        }
    });
}

void addLabelled(QToolBar& toolBar, const QList<QAction*>& actions) {
    toolBar.addActions(actions);
    styleButtons(toolBar, actions, Qt::ToolButtonTextBesideIcon);
}

void dropLabelsWhenNarrow(QMainWindow& window, QToolBar& toolBar, const QList<QAction*>& actions) {
    watchSize(window, toolBar, [&window, &toolBar, actions](const QResizeEvent& /*event*/) {
        styleButtons(toolBar, actions, Qt::ToolButtonTextBesideIcon);
        if (widthOfTopBars(window) > window.width())
            styleButtons(toolBar, actions, Qt::ToolButtonIconOnly);
    });
}

} // namespace roulis
