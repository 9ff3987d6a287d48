// Where the things that matter are on the screen, so that nothing is written over them.
#pragma once

#include "app/common/make_way.h"
#include "render/frame.h"

#include <QRegion>

namespace roulis {

struct World;

/// The marble's centre, in the board's frame.
Vec3 marbleInSpace(const World& world);

/// Round a ball in the board's frame. It is empty if that is behind the camera.
QRect areaOnScreen(const Frame& frame, Vec3 centre, double radius, QSize screen);
QRegion goalsOnScreen(const Frame& frame, QSize screen);
/// Every marble but the first, with room for a name over it.
QRegion rivalsOnScreen(const Frame& frame, QSize screen);
/// The board, and the items on it that are in sight.
Backdrop backdropOf(const Frame& frame, QSize screen);

/// How many times farther off the camera must stand for the start and the goals to lie clear of the panels.
/// It is 1 if that would make the board too small. Before a run, it also clears the switches and the pearls,
/// if a little farther will do.
double standingBack(Frame frame, const QRegion& panels, QSize screen, bool isBeforeRun);

} // namespace roulis
