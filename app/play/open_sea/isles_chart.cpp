#include "app/play/open_sea/isles_chart.h"

#include "app/common/style.h"
#include "app/play/open_sea/sea_art.h"
#include "app/play/voyage/chart_art.h"
#include "app/play/widgets/score_art.h"

#include <QPainter>
#include <QPainterPath>

namespace roulis {
namespace {

constexpr int smallChartSide = 200;
constexpr int chartInset = 16;
/// Drawing it for every frame would cost more than it shows.
constexpr double secondsBetweenCharts = 0.08;

} // namespace

IslesChart::IslesChart(QWidget* parent) : QWidget(parent) {
    setObjectName("islesChart");
    setAccessibleName(tr("Chart"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void IslesChart::setLarge(bool large) {
    large_ = large;
    metresPerPixel_ = 0;
}

void IslesChart::survey() {
    land_.clear();
    for (const Island& island : world_->sea.isles->islands) {
        const Relief& relief = island.relief;
        const int reach = relief.reach();
        QImage& image = land_.emplace_back(2 * reach + 1, 2 * reach + 1, QImage::Format_ARGB32_Premultiplied);
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                const Relief::Node& node = relief.node({x, y});
                QColor tint =
                    node.path > 0.5F && node.height > 0 ? QColor(0xB0, 0x7C, 0x48) : chartTint(node.height);
                // The shallows fade out, so that the islands' squares do not hide each other.
                tint.setAlphaF(std::clamp((node.height - static_cast<float>(seaBedMetres)) / 3, 0.0F, 1.0F));
                image.setPixel(x + reach, reach - y, qPremultiply(tint.rgba()));
            }
        }
    }
}

Vec2 IslesChart::turned(Vec2 vector) const {
    const Vec2 right = world_->sea.isles->spectrum.downwind;
    return {dot(right, vector), cross(right, vector)};
}

QPointF IslesChart::onChart(Vec2 vector) const {
    return {turned(vector).x, -turned(vector).y};
}

Box IslesChart::wantedView() const {
    const Archipelago& isles = *world_->sea.isles;
    const Roamer* marble = roamerOf(*world_, seat_);
    const Vec2 place = marble != nullptr ? Vec2(marble->position()) : isles.start;
    Box view;
    const auto include = [&](Vec2 centre, double radius) {
        view.include(turned(centre) - radius);
        view.include(turned(centre) + radius);
    };
    include(place, 45);
    if (large_) {
        for (const Island& island : isles.islands)
            include(island.centre(), island.shoreRadius + 30);
    } else if (marble != nullptr && marble->deck != nobody && step_.destination != nullptr) {
        include(step_.destination->jetty->end, 0.2 * distance(place, step_.destination->jetty->end) + 20);
        include(place, 0.2 * distance(place, step_.destination->jetty->end));
    } else if (const Island* island = isles.islandAt(place)) {
        include(island->centre(), island->shoreRadius + 8);
    }
    return view;
}

void IslesChart::follow(const World& world, std::size_t seat, const NextStep& step, Vec2 looking,
                        double seconds) {
    const QSize room = parentWidget()->size();
    // The large one leaves room below it for a prompt.
    setGeometry(large_ ? QRect({}, room).adjusted(chartInset, chartInset, -chartInset, -5 * chartInset)
                       : QRect(chartInset, room.height() - smallChartSide - chartInset, smallChartSide,
                               smallChartSide));
    const bool newSea = !world_ || world_->sea.isles != world.sea.isles;
    const bool cutting = newSea || metresPerPixel_ == 0 || seconds == 0;
    secondsSinceDrawn_ += seconds;
    if (!cutting && secondsSinceDrawn_ < secondsBetweenCharts)
        return;

    world_ = world;
    seat_ = seat;
    step_ = step;
    looking_ = looking;
    if (newSea)
        survey();
    const Box view = wantedView();
    const double share = cutting ? 1 : 1 - std::exp(-secondsSinceDrawn_ / 0.4);
    middle_ = glm::mix(middle_, view.centre(), share);
    const Vec2 scales = view.size() / glm::max(Vec2(width(), height()) - (large_ ? 60.0 : 20.0), 1.0);
    metresPerPixel_ = std::lerp(metresPerPixel_, std::max(scales.x, scales.y), share);
    secondsSinceDrawn_ = 0;
    update();
}

QPointF IslesChart::pointOf(Vec2 place) const {
    return QRectF(rect()).center() + (onChart(place) - QPointF(middle_.x, -middle_.y)) / metresPerPixel_;
}

void IslesChart::paintLand(QPainter& painter) const {
    const std::vector<Island>& islands = world_->sea.isles->islands;
    for (std::size_t number = 0; number < islands.size(); ++number) {
        const Island& island = islands[number];
        const double reach = island.relief.reach() + 0.5;
        const QPointF east = onChart({1, 0}) / metresPerPixel_;
        const QPointF centre = pointOf(island.centre());
        painter.setTransform({east.x(), east.y(), -east.y(), east.x(), centre.x(), centre.y()});
        painter.drawImage(QPointF(-reach, -reach), land_[number]);
    }
    painter.resetTransform();
    for (const Island& island : islands) {
        if (!island.jetty)
            continue;
        const QLineF jetty(pointOf(island.jetty->root), pointOf(island.jetty->end));
        const double wide = std::max(2 * Jetty::halfWidth / metresPerPixel_, 2.0);
        painter.setPen(QPen(chartInk, wide + 2));
        painter.drawLine(jetty);
        painter.setPen(QPen(&island == step_.destination ? colours::accent : colours::text, wide));
        painter.drawLine(jetty);
    }
}

void IslesChart::paintWay(QPainter& painter) const {
    const Roamer* marble = roamerOf(*world_, seat_);
    if (marble == nullptr || step_.destination == nullptr || (marble->deck == nobody && !large_))
        return;
    // From the far end, so that the dots do not crawl.
    QPolygonF way{pointOf(step_.destination->jetty->end)};
    if (step_.detour)
        way << pointOf(*step_.detour);
    painter.setPen(QPen(colours::accent, 2, Qt::DotLine, Qt::RoundCap));
    if (marble->deck != nobody || world_->sea.isles->islandAt(marble->position()) != step_.destination)
        painter.drawPolyline(way << pointOf(marble->position()));
}

void IslesChart::paintLandmarks(QPainter& painter) const {
    const Archipelago& isles = *world_->sea.isles;
    for (std::size_t pearl = 0; pearl < isles.pearls.size(); ++pearl)
        if (!world_->sea.hasPearl(pearl) && (large_ || metresPerPixel_ < 2))
            paintPearl(painter, pointOf(isles.pearls[pearl]), 3.2);
    for (std::size_t light = 0; light < isles.lighthouseCount; ++light) {
        const Island& island = isles.islands[light];
        paintLighthouse(painter, pointOf(island.lighthouse->tower) - QPointF(0, 9), 22,
                        world_->sea.isLit(light));
        if (large_ && isles.lighthouseCount > 1)
            paintChartWords(painter,
                            pointOf(island.centre()) + QPointF(island.shoreRadius / metresPerPixel_ + 6, 5),
                            QString::number(light + 1));
    }
}

void IslesChart::paintCrew(QPainter& painter) const {
    const Roamer* own = roamerOf(*world_, seat_);
    if (own != nullptr) {
        const QPointF at = pointOf(own->position());
        QRadialGradient glow(at, 34);
        glow.setStops({{0, QColor(255, 255, 255, 170)}, {1, QColor(255, 255, 255, 0)}});
        painter.setPen(Qt::NoPen);
        painter.setBrush(glow);
        painter.drawPie(QRectF(at - QPointF(34, 34), QSizeF(68, 68)),
                        qRound(16 * (QLineF({}, onChart(looking_)).angle() - 38)), 16 * 76);
    }
    for (std::size_t owner = 0; owner < maxCrew; ++owner)
        if (const Raft* raft = raftCalledBy(*world_, owner))
            paintChartRaft(painter, pointOf(raft->place()), turned(raft->heading()),
                           own != nullptr && own->deck == static_cast<int>(owner) ? 10 : 7, crewPaint(owner));
    // The player's own comes last, on top. A marble aboard a raft goes by the raft's mark.
    for (std::size_t turn = 1; turn <= maxCrew; ++turn) {
        const std::size_t seat = (seat_ + turn) % maxCrew;
        const Roamer* marble = roamerOf(*world_, seat);
        if (marble == nullptr || marble->deck != nobody)
            continue;
        const double radius = seat == seat_ ? 5 : 3.5;
        painter.setPen(QPen(seat == seat_ ? QColor(Qt::white) : chartInk, seat == seat_ ? 2 : 1));
        painter.setBrush(crewPaint(seat));
        painter.drawEllipse(pointOf(marble->position()), radius, radius);
    }
}

void IslesChart::paintMargins(QPainter& painter) const {
    const Vec2 wind = windOf(*world_);
    const QPointF dial(width() - 24, 24);
    const QPointF along = onChart(normalize(wind + 1e-9));
    const QPointF aside(-along.y(), along.x());
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 14, 13, 170));
    painter.drawEllipse(dial, 16, 16);
    painter.setPen(QPen(windBlue, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(dial - along * 10, dial + along * 10);
    painter.drawPolyline(
        QPolygonF{dial + along * 3 + aside * 6, dial + along * 10, dial + along * 3 - aside * 6});
    if (!large_)
        return;
    const QString words = tr("Wind %L1 m/s").arg(qRound(length(wind)));
    paintChartWords(painter, {dial.x() - 24 - QFontMetrics(chartFont()).horizontalAdvance(words), 29}, words);
    constexpr int scaleMetres = 200;
    const QPointF from(16, height() - 16);
    painter.setPen(QPen(colours::text, 2));
    painter.drawLine(from, from + QPointF(scaleMetres / metresPerPixel_, 0));
    paintChartWords(painter, from - QPointF(0, 7), tr("%L1 m").arg(scaleMetres));
}

void IslesChart::paintEvent(QPaintEvent* /*event*/) {
    if (!world_ || metresPerPixel_ == 0)
        return;
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRectF paper = QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5);
    QPainterPath outline;
    outline.addRoundedRect(paper, 12, 12);
    painter.setClipPath(outline);
    painter.fillRect(rect(), chartTint(seaBedMetres));
    paintLand(painter);
    paintWay(painter);
    paintLandmarks(painter);
    paintCrew(painter);
    paintMargins(painter);
    painter.setClipping(false);
    painter.strokePath(outline, QPen(chartInk, 3));
}

} // namespace roulis
