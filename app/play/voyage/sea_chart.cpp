#include "app/play/voyage/sea_chart.h"

#include "app/common/style.h"
#include "app/play/voyage/chart_art.h"

#include <QPainter>

namespace roulis {
namespace {

constexpr int side = 200;

} // namespace

SeaChart::SeaChart(QWidget* parent) : QWidget(parent) {
    setObjectName("seaChart");
    setAccessibleName(tr("Chart"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFixedSize(side, side);
}

void SeaChart::follow(const World& voyage, std::size_t seat, std::span<const Colour> stripes) {
    const Vec2 place = RaftUnderSail(voyage, seat).raft.place();
    const bool newSea = std::exchange(crossing_, voyage.crossing) != voyage.crossing;
    if (newSea || !QRectF(rect()).adjusted(10, 10, -10, -10).contains(pointOf(place)))
        survey(place);
    seat_ = seat;
    rafts_.clear();
    for (const auto [steered, raft] : voyage.view<Steered, Raft>()) {
        const std::size_t at = steered.seat;
        rafts_.push_back(
            {raft.place(), raft.heading(),
             at < stripes.size() ? QColor(stripes[at].red, stripes[at].green, stripes[at].blue) : Qt::white});
    }
    update();
}

void SeaChart::survey(Vec2 place) {
    middle_ = place / 2.0;
    sideMetres_ = 1.25 * length(place) + 4 * crossing_->arrivalMetres;
    land_ = QImage(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Vec2 share = Vec2(x + 0.5, side - y - 0.5) / double{side} - 0.5;
            land_.setPixelColor(
                x, y, chartTint(crossing_->anchorage.ocean.terrain.height(middle_ + share * sideMetres_)));
        }
    }
}

QPointF SeaChart::pointOf(Vec2 place) const {
    const Vec2 share = (place - middle_) / sideMetres_;
    return QPointF(0.5 + share.x, 0.5 - share.y) * side;
}

void SeaChart::paintWay(QPainter& painter) const {
    const Vec2 place = rafts_[seat_].place;
    const double stride = sideMetres_ / 14;
    QPolygonF way{pointOf(place)};
    for (int leg = 1; leg * stride < crossing_->chart.metresToMooring(place); ++leg)
        way.prepend(pointOf(crossing_->chart.ahead(place, leg * stride)));
    way.prepend(pointOf(Vec2(0))); // From this end, so that the dots do not crawl.
    painter.setPen(QPen(colours::text, 2, Qt::DotLine, Qt::RoundCap));
    painter.drawPolyline(way);

    const double radius = crossing_->arrivalMetres / sideMetres_ * side;
    painter.setPen(QPen(colours::accent, 2));
    painter.setBrush(QColor(0xF0, 0xA8, 0x3C, 70));
    painter.drawEllipse(pointOf(Vec2(0)), radius, radius);
    painter.setBrush(colours::accent);
    painter.drawEllipse(pointOf(Vec2(0)), 2, 2);
}

void SeaChart::paintRaft(QPainter& painter, const Mark& raft, double size) const {
    paintChartRaft(painter, pointOf(raft.place), raft.heading, size, raft.colour);
}

void SeaChart::paintEvent(QPaintEvent* /*event*/) {
    if (rafts_.empty())
        return;
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRectF paper = QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5);
    painter.setPen(QPen(chartInk, 3));
    painter.setBrush(land_);
    painter.drawRoundedRect(paper, 12, 12);

    paintWay(painter);
    for (std::size_t seat = 0; seat < rafts_.size(); ++seat)
        if (seat != seat_)
            paintRaft(painter, rafts_[seat], 6);
    paintRaft(painter, rafts_[seat_], 10);

    paintChartWords(painter, {12, 24}, tr("N ↑", "north"));
}

} // namespace roulis
