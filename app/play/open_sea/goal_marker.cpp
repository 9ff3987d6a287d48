#include "app/play/open_sea/goal_marker.h"

#include "app/common/style.h"
#include "app/play/voyage/chart_art.h"
#include "app/play/widgets/score_art.h"

#include <QPainter>
#include <QPainterPath>

namespace roulis {
namespace {

constexpr int markerPlateHeight = 24;
/// Round the plate, for the arrow.
constexpr int arrowRoom = 18;

QFont markerFont() {
    return gameFont(14, QFont::Bold);
}

QPainterPath outsideOf(const QRectF& all, const QRectF& hole) {
    QPainterPath path;
    path.addRect(all);
    path.addRect(hole);
    return path;
}

} // namespace

GoalMarker::GoalMarker(QWidget* parent) : QWidget(parent) {
    setObjectName("goalMarker");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    lower();
    hide();
}

QString GoalMarker::nameOf(Landmark landmark) {
    const std::array names{QString(),      tr("Jetty"), tr("Shore"), tr("Raft"), tr("Helm"),
                           tr("Windward"), tr("Path"),  tr("Flag"),  tr("Gate"), tr("Brazier")};
    return names.at(static_cast<std::size_t>(landmark));
}

void GoalMarker::follow(const NextStep& step, Vec3 marble, const Camera& camera, const QRegion& panels) {
    const double metres = distance(marble, step.place);
    setVisible(step.landmark != Landmark::none && metres > 0.8);
    if (isHidden())
        return;
    QString words = step.detour ? tr("Round the shallows") : nameOf(step.landmark);
    if (metres > 8 && !step.detour && step.landmark != Landmark::brazier)
        words = tr("%1 · %L2 m").arg(words).arg(metres < 100 ? qRound(metres) : 5 * qRound(metres / 5));
    // Once the marble is well into a maze, an arrow is enough. Words would hide the walls.
    if (step.landmark == Landmark::brazier &&
        distance(Vec2(marble), step.destination->lighthouse->gate.middle()) > 1.2)
        words.clear();
    if (words != accessibleName()) {
        setAccessibleName(words);
        resize(QFontMetrics(markerFont()).horizontalAdvance(words) + 20 + 2 * arrowRoom,
               markerPlateHeight + 2 * arrowRoom);
        update();
    }

    const Vec2 view(parentWidget()->width(), std::max(parentWidget()->height(), 1));
    const Vec3 place = step.detour
                           ? Vec3(marble + normalize(Vec3(*step.detour, marble.z) - marble + 1e-9) * 60.0)
                           : step.place + Vec3(0, 0, 0.5 + std::min(0.02 * metres, 3.0));
    const bool ahead = dot(place - camera.eye(), camera.forward()) > 0.1;
    const Vec2 seen = ahead ? camera.project(place, view.x / view.y) : Vec2(2);
    const bool inView = std::abs(seen.x) < 1 && std::abs(seen.y) < 1;
    // Out of view it goes by the bearing, so that it points the way to steer.
    const Vec2 way = place - marble + 1e-9;
    const Vec2 bearing = normalize(Vec2(dot(way, Vec2(camera.right())), -cross(Vec2(camera.right()), way)));
    const Vec2 tip = Vec2(seen.x, -seen.y) * view / 2.0;
    const Vec2 wanted = inView ? tip - Vec2(0, height() / 2) : bearing * length(view) / 2.0;

    const QRect screen = parentWidget()->rect();
    const int strides = static_cast<int>(length(wanted)) / 2 + 1;
    QRect plate = rect();
    Vec2 centre = wanted;
    for (int stride = strides; stride >= 0; --stride) {
        centre = wanted * (static_cast<double>(stride) / strides);
        plate.moveCenter(screen.center() + QPoint(qRound(centre.x), qRound(centre.y)));
        if (screen.contains(plate) && !panels.intersects(plate.adjusted(8, 8, -8, -8)))
            break;
    }
    setVisible(!panels.intersects(plate.adjusted(8, 8, -8, -8))); // A card may leave it no room.
    move(plate.topLeft());
    const Vec2 pointing = inView ? normalize(tip - centre + 1e-9) : bearing;
    if (distance(std::exchange(pointing_, pointing), pointing) > 1e-3)
        update();
}

void GoalMarker::paintEvent(QPaintEvent* /*event*/) {
    const QRectF plate = QRectF(rect()).adjusted(arrowRoom, arrowRoom, -arrowRoom, -arrowRoom);
    const double radius = markerPlateHeight / 2.0;
    const QPointF along(pointing_.x, pointing_.y);
    const QPointF aside(-pointing_.y, pointing_.x);
    // The arrow slides along the plate's middle line, to whichever end it points past.
    const QPointF root =
        plate.center() + QPointF(std::clamp(2 * pointing_.x, -1.0, 1.0) * (plate.width() / 2 - radius), 0);
    QPainterPath shape;
    shape.addRoundedRect(plate, radius, radius);
    QPainterPath arrow;
    arrow.addPolygon(
        QPolygonF{root + aside * 11, root + along * (radius + arrowRoom - 3), root - aside * 11});
    arrow.closeSubpath();

    if (accessibleName().isEmpty()) {
        shape.clear();
        arrow = arrow.intersected(outsideOf(rect(), plate));
    }

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPainterPath& part : {shape, arrow})
        painter.strokePath(part, QPen(chartInk, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const QPainterPath& part : {shape, arrow})
        painter.fillPath(part, colours::accent);
    painter.setFont(markerFont());
    painter.setPen(colours::field);
    painter.drawText(plate, Qt::AlignCenter, accessibleName());
}

} // namespace roulis
