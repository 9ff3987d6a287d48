// A slim strip at the right edge of a small window, where the rarer panels wait a click away.
#pragma once

#include <QToolBar>

class QDockWidget;

namespace roulis {

class PanelStrip : public QToolBar {
    Q_OBJECT

public:
    PanelStrip();

    /// Its button opens the panel in place of the strip's others, and closes it again.
    void addPanel(QDockWidget& dock);

private:
    QList<QDockWidget*> docks_;
};

} // namespace roulis
