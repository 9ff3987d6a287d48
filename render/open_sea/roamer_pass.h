// The marbles and the pearls of the open sea, each traced as a true sphere on one quad.
#pragma once

#include "render/open_sea/effects/stains.h"

namespace roulis {

void addRoamerShadows(const Shot& shot, std::vector<Stain>& stains);

/// It comes after all that is opaque, since the player's marble and any swimmer show through what hides them.
void drawRoamers(const Shot& shot);

} // namespace roulis
