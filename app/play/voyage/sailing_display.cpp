#include "app/play/voyage/sailing_display.h"

#include "app/common/labels.h"
#include "app/play/voyage/sea_chart.h"
#include "app/play/voyage/wind_vane.h"
#include "render/staging.h"

#include <QLabel>

namespace roulis {
namespace {

constexpr int cornerGap = 16;
/// The heading and a regatta's standings take this much of the left side.
constexpr int panelsWidth = 246;
/// Half of the widest pin, and a gap.
constexpr int pinRoom = 60;

} // namespace

SailingDisplay::SailingDisplay(QWidget* over)
    : QObject(over), over_(over), chart_(new SeaChart(over)), vane_(new WindVane(over)),
      pin_(plainLabel({}, "pin")) {
    pin_->setParent(over);
    pin_->setObjectName("mooringPin");
    pin_->setAlignment(Qt::AlignCenter);
    pin_->setAttribute(Qt::WA_TransparentForMouseEvents);
    pin_->lower(); // Under a countdown.
    hide();
}

void SailingDisplay::follow(const World& voyage, std::size_t seat, const Frame& picture,
                            std::span<const Colour> stripes) {
    const RaftUnderSail boat(voyage, seat);
    chart_->follow(voyage, seat, stripes);
    chart_->move(cornerGap, over_->height() - chart_->height() - cornerGap);
    chart_->show();
    vane_->follow(boat.raft, voyage.crossing->anchorage.ocean);
    vane_->move(over_->width() - vane_->width() - cornerGap, over_->height() - vane_->height() - cornerGap);
    vane_->show();
    placePin(picture, boat.metresToGo());
    pin_->setVisible(!boat.steered.arrivedTick);
}

/// With the mooring far to one side, its pin waits clear of the panels, and points the way to turn.
void SailingDisplay::placePin(const Frame& picture, double metres) {
    const Camera& camera = picture.camera;
    const double aspect = static_cast<double>(over_->width()) / std::max(over_->height(), 1);
    const Vec3 mooring = seaPointInWorld(picture, Vec3(0));
    const bool ahead = dot(mooring - camera.eye(), camera.forward()) > 0;
    const double across = ahead ? camera.project(mooring, aspect).x
                                : std::copysign(2.0, dot(mooring - camera.eye(), camera.right()));

    const QString way = tr("%L1 m").arg(5 * std::ceil(metres / 5), 0, 'f', 0);
    const int middle = over_->width() / 2;
    const double reach = std::max(middle - panelsWidth - pinRoom, pinRoom);
    const double offset = across * middle;
    pin_->setText(offset < -reach ? "◀ " + way : offset > reach ? way + " ▶" : "▼ " + way);
    pin_->adjustSize();
    pin_->move(middle + qRound(std::clamp(offset, -reach, reach)) - pin_->width() / 2,
               over_->height() * 27 / 100 - pin_->height());
}

void SailingDisplay::hide() {
    chart_->hide();
    vane_->hide();
    pin_->hide();
}

} // namespace roulis
