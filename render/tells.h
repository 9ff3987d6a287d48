// How the rules in force can be seen: in what the walls and the marble are made of.
#pragma once

#include "render/frame.h"
#include "render/theme.h"

namespace roulis {

class SeatView;

/// Gives the marble the feel that its bonuses leave it.
void showRules(MarbleView& marble, SeatView seat);

/// Lively walls are rubber and dead ones are felt, as the frame's first marble finds them.
Theme withWallsAsTheyPlay(Theme theme, const Frame& frame);

/// A heavy marble is riveted iron and a light one is celluloid. Both keep the colour of their veins.
MarbleSkin skinOf(const MarbleView& marble, const Level& level, const Theme& theme);

} // namespace roulis
