// What an island of the sea chart looks like, so that it shows where its chapter is played.
#pragma once

#include <QColor>

class QPainter;

namespace roulis {

struct Level;

constexpr QColor chartCream{0xF6, 0xEB, 0xCF};
constexpr QColor chartBrown{0x4A, 0x33, 0x20};

struct Scenery {
    QRgb beach = 0;
    QRgb land = 0;
    /// The land is about 60 wide, round the origin. The lighthouse stands at its right.
    void (*paintLandmarks)(QPainter& painter) = nullptr;
};

/// At sea it goes by the weather and the floor, and on the table by the board's materials.
Scenery sceneryOf(const Level& level);

} // namespace roulis
