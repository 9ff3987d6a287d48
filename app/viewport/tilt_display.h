// What shows the player their tilt: a dial like a spirit level, and a ring that asks for the pointer.
#pragma once

#include "app/common/make_way.h"
#include "app/viewport/tilt_control.h"

#include <QWidget>

namespace roulis {

/// Places both in the widget that it is given, and keeps them placed.
class TiltDisplay : public QObject {
    Q_OBJECT

public:
    explicit TiltDisplay(QWidget* over);

    void show(const TiltControl& control);
    /// The dial alone, for a tilt that is not the player's. `lean` is a share of the steepest tilt.
    void showLean(Vec2 lean);
    /// The ring alone, for when the controls work something other than a board.
    void showRing(const TiltControl& control, Qt::AlignmentFlag words = Qt::AlignBottom);
    /// Marks on the dial the slope that the sea adds, as a share of the steepest tilt.
    void setSway(std::optional<Vec2> sway);
    /// Moves the ring and its words off this region, and fades the dial over it. Returns what the ring and
    /// its words take. The ring passes behind the `names`, and behind whatever is too large to go round.
    QRegion makeWay(const QRegion& keptClear, const Backdrop& backdrop = {}, const QRegion& names = {});
    bool isAskingForPointer() const;
    QRect dialArea() const;
    void hide();

private:
    class CentreRing;
    class Dial;

    void placeDial(Vec2 lean);

    QWidget* over_;
    Dial* dial_;
    CentreRing* ring_;
};

} // namespace roulis
