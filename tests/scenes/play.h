// Worlds that are set up and played in a line.
#pragma once

#include "core/game/world/step.h"
#include "core/level/items/item_table.h"
#include "tests/scenes/scenes.h"

namespace roulis::scenes {

/// Neither goal nor clock ends it.
World sandbox(Level level, Vec2 position, Vec2 velocity = Vec2(0));

/// With these fields changed, by the names that they have in files.
Item itemWith(ItemKind kind, Vec2 position,
              std::initializer_list<std::pair<std::string_view, double>> fields);

/// Holds a tilt, and returns all that happened.
std::vector<Event> hold(World& world, Vec2 degrees, int ticks);

std::vector<Event> only(Event::Kind kind, std::vector<Event> events);

/// How far the marble is from touching the nearest wall, by looking at every wall.
double roomToWalls(const World& world);

} // namespace roulis::scenes
