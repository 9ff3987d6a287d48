#include "app/editor/legend.h"

#include "app/common/labels.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>

namespace roulis {
namespace {

constexpr int swatchSide = 16;
constexpr double pixelsPerUnit = 30;
constexpr QColor floorColour{0xD8, 0xB4, 0x70};

QColor toQColor(Colour colour) {
    return {colour.red, colour.green, colour.blue, colour.alpha};
}

/// A piece of floor with a feature on it.
class Swatch : public QWidget {
public:
    explicit Swatch(const FeatureLook& look) : look_(look) { setFixedSize(swatchSide, swatchSide); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), floorColour);
        painter.fillRect(rect(), toQColor(look_.tint));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(toQColor(look_.ink));
        painter.translate(QRectF(rect()).center());
        painter.scale(pixelsPerUnit, -pixelsPerUnit);
        Overlay drawn;
        addSymbol(drawn, look_.symbol, Vec2(0));
        for (const Overlay::Patch& patch : drawn.patches) {
            QPolygonF polygon;
            for (const Vec2 corner : patch.polygon)
                polygon += QPointF(corner.x, corner.y);
            painter.drawPolygon(polygon);
        }
    }

private:
    FeatureLook look_;
};

class HeatScale : public QWidget {
public:
    HeatScale() { setFixedSize(4 * swatchSide, swatchSide); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QLinearGradient gradient(0, 0, width(), 0);
        constexpr int steps = 6;
        for (int step = 0; step <= steps; ++step) {
            const double share = static_cast<double>(step) / steps;
            gradient.setColorAt(share, toQColor(heatColour(share)).rgb());
        }
        QPainter(this).fillRect(rect(), gradient);
    }
};

QWidget* inRow(std::initializer_list<QWidget*> widgets) {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    for (QWidget* widget : widgets) {
        if (row->count() > 0 && dynamic_cast<Swatch*>(widget) != nullptr)
            row->addSpacing(swatchSide / 2); // So that it is plain which words go with it.
        row->addWidget(widget);
    }
    return holder;
}

} // namespace

Legend::Legend(QWidget* over)
    : QFrame(over),
      heat_(inRow({plainLabel(tr("Near")), new HeatScale, plainLabel(tr("Far from the start"))})),
      features_(
          inRow({new Swatch(features::deadEnd), plainLabel(tr("Dead end")), new Swatch(features::junction),
                 plainLabel(tr("Junction")), new Swatch(features::loop), plainLabel(tr("Loop")),
                 new Swatch(features::unreachable), plainLabel(tr("Cut off"))})) {
    setObjectName("legend");
    setProperty("role", "card");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 5, 10, 5);
    column->addWidget(heat_, 0, Qt::AlignLeft);
    column->addWidget(features_);

    auto* corner = new QVBoxLayout(over);
    corner->setSizeConstraint(QLayout::SetNoConstraint);
    corner->addWidget(this, 0, Qt::AlignLeft | Qt::AlignBottom);
    hide();
}

void Legend::explain(Analysis::Layers layers) {
    heat_->setVisible(layers.heatMap);
    features_->setVisible(layers.features);
    setVisible(layers.heatMap || layers.features);
}

} // namespace roulis
