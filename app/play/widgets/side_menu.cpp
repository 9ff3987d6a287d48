#include "app/play/widgets/side_menu.h"

#include "render/staging.h"

#include <QPainter>
#include <QWidget>

namespace roulis {

Camera besideSideMenu(const Camera& camera, const Level& level, QSize screen) {
    const QSizeF size = screen.expandedTo({1, 1});
    const double aspect = size.width() / size.height();
    const double menuShare = std::min((sideMenuWidth + sideMenuMargin) / size.width(), 0.55);
    // With a margin, so that the board touches neither the menu nor the window's edge as it tilts.
    Camera placed = framing(camera, level, aspect * (1 - menuShare) * 0.9);
    placed.target -= placed.right() * (placed.halfHeight() * aspect * menuShare);
    return placed;
}

void shadeSideMenu(QWidget& screen, double darkShare) {
    QLinearGradient shade(sideMenuWidth * darkShare, 0, sideMenuWidth + 4 * sideMenuMargin, 0);
    shade.setStops({{0, QColor(16, 14, 13, 215)}, {1, QColor(16, 14, 13, 0)}});
    QPainter(&screen).fillRect(screen.rect(), shade);
}

} // namespace roulis
