// What a sailor steers by: the chart and the wind vane in the bottom corners, and a pin over the mooring.
#pragma once

#include "core/game/world/crossing.h"
#include "render/frame.h"

#include <QObject>

class QLabel;

namespace roulis {

class SeaChart;
class WindVane;

/// Places them in the widget that it is given, and keeps them placed.
class SailingDisplay : public QObject {
    Q_OBJECT

public:
    explicit SailingDisplay(QWidget* over);

    /// On each frame, with the picture that showVoyage() made for this seat.
    void follow(const World& voyage, std::size_t seat, const Frame& picture,
                std::span<const Colour> stripes = {});
    void hide();

private:
    void placePin(const Frame& picture, double metres);

    QWidget* over_;
    SeaChart* chart_;
    WindVane* vane_;
    QLabel* pin_;
};

} // namespace roulis
