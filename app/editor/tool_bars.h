// The editor's tool bars, whose buttons shrink in a small window before any of them goes out of sight.
#pragma once

#include <QList>

class QAction;
class QMainWindow;
class QToolBar;

namespace roulis {

/// At the window's left edge, with each tool's name under its icon.
QToolBar* addToolColumn(QMainWindow& window, const QString& title, const char* name,
                        const QList<QAction*>& tools);

/// Makes the icons of all the columns smaller while the window is too short for one of them.
void fitToolColumns(const QList<QToolBar*>& columns);

/// Hides the column, and puts a button that shows it at the foot of the other.
void foldAway(QToolBar& column, QToolBar& beside, const QString& label);

void addLabelled(QToolBar& toolBar, const QList<QAction*>& actions);

/// Shows these actions as bare icons while the window is too narrow for the bars along its top.
void dropLabelsWhenNarrow(QMainWindow& window, QToolBar& toolBar, const QList<QAction*>& actions);

} // namespace roulis
