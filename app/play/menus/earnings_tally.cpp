#include "app/play/menus/earnings_tally.h"

#include "app/common/style.h"
#include "app/play/progress/prizes.h"
#include "app/play/widgets/score_art.h"

#include <QPainter>

namespace roulis {
namespace {

constexpr int tallyPitch = 56;

} // namespace

EarningsTally::EarningsTally() {
    setObjectName("earnings");
    setFixedSize(tallyPitch * static_cast<int>(earningsCounts.size()), 30);
}

void EarningsTally::setEarnings(const Earnings& earnings) {
    earnings_ = earnings;
    QStringList parts;
    for (std::size_t at = 0; at < earningsCounts.size(); ++at)
        parts += earningsLabel(at) + ' ' + QString::number(earnings.*earningsCounts[at].value);
    setAccessibleName(parts.join(" · "));
    setToolTip(accessibleName());
    update();
}

void EarningsTally::paintEvent(QPaintEvent* /*event*/) {
    constexpr double radius = 9;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto centre = [&](int at) { return QPointF(at * tallyPitch + radius + 1, height() / 2.0); };
    paintPearl(painter, centre(0), radius);
    paintMedal(painter, centre(1), radius, Medal::bronze);
    paintMedal(painter, centre(2), radius, Medal::gold);
    paintBadge(painter, centre(3), radius);
    painter.setFont(gameFont(14, QFont::Bold));
    painter.setPen(colours::text);
    for (int at = 0; at < std::ssize(earningsCounts); ++at)
        painter.drawText(QRect(at * tallyPitch + 24, 0, tallyPitch, height()), Qt::AlignVCenter,
                         QString::number(earnings_.*earningsCounts[at].value));
}

} // namespace roulis
