// A screen with a menu down its left side, and a board in the room that is left.
#pragma once

#include "render/frame.h"

#include <QSize>

class QWidget;

namespace roulis {

constexpr int sideMenuWidth = 480;
constexpr int sideMenuMargin = 64;

/// The same camera, placed to show the whole board beside the menu.
Camera besideSideMenu(const Camera& camera, const Level& level, QSize screen);

/// For the screen's paintEvent(). The shade is at its darkest for this share of the menu's width.
void shadeSideMenu(QWidget& screen, double darkShare);

} // namespace roulis
