// The pictures on the sea chart from which levels are picked.
#pragma once

#include "app/play/menus/island_scenery.h"
#include "core/game/records/medals.h"

#include <QPainterPath>

class QPainter;

namespace roulis {

/// A chapter, as the chart shows it.
struct IslandPicture {
    std::uint64_t seed = 0; ///< For its coast.
    Scenery scenery;        ///< Its first level's.
    bool isBonus = false;
    bool isOpen = true;
    /// For each level: its medal, or none if it has not been finished.
    std::vector<std::optional<Medal>> levels;
};

/// Water, with its waves, its lines of bearing and its compass rose.
void paintChartSea(QPainter& painter, const QRectF& area);
/// One that is shut lies in fog, under a padlock. One that is finished has its lighthouse lit.
void paintIsland(QPainter& painter, const QRectF& area, const IslandPicture& island);
void paintChartBoat(QPainter& painter, QPointF keel, double height);
void paintPadlock(QPainter& painter, QPointF centre, double height);

} // namespace roulis
