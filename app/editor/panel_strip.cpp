#include "app/editor/panel_strip.h"

#include <QDockWidget>
#include <QStyleOptionToolButton>
#include <QStylePainter>
#include <QToolButton>

namespace roulis {
namespace {

/// Its text reads downwards.
class UprightButton : public QToolButton {
public:
    QSize sizeHint() const override { return QToolButton::sizeHint().transposed(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStyleOptionToolButton look;
        initStyleOption(&look);
        look.rect = look.rect.transposed();
        QStylePainter painter(this);
        painter.translate(width(), 0);
        painter.rotate(90);
        painter.drawComplexControl(QStyle::CC_ToolButton, look);
    }
};

} // namespace

PanelStrip::PanelStrip() : QToolBar(tr("Panels")) {
    setObjectName("panelStrip");
    setMovable(false);
    setStyleSheet("QToolBar { padding: 1px; } QToolButton { padding: 2px 3px; }");
    toggleViewAction()->setVisible(false);
}

void PanelStrip::addPanel(QDockWidget& dock) {
    docks_ += &dock;
    auto* button = new UprightButton;
    button->setObjectName(dock.objectName() + "Button");
    button->setDefaultAction(dock.toggleViewAction());
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QToolButton::triggered, this, [this, &dock] {
        for (QDockWidget* other : std::as_const(docks_))
            if (other != &dock && !other->isFloating() && !dock.isHidden())
                other->close();
    });
    addWidget(button);
}

} // namespace roulis
