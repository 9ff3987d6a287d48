// Keeps the letters, numbers and signs of floors, nets and strips upright and legible on a page.
#pragma once

#include "core/formats/drawing.h"

class QPainter;

namespace roulis {

/// Paints a drawing whose unit is `scale` millimetres, and which the painter turns clockwise by so many
/// quarters.
void paintWithUprightLabels(QPainter& painter, Drawing drawing, int quarterTurns, double scale,
                            double thinnestMm);

} // namespace roulis
