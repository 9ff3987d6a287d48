#include "tests/scenes/play.h"

#include "core/base/text.h"
#include "core/maze/cell_locator.h"

namespace roulis::scenes {

World sandbox(Level level, Vec2 position, Vec2 velocity) {
    const CellId cell = CellLocator(level.maze.sharedGraph()).cellAt(position);
    World world(std::move(level), {.sandbox = true});
    placeMarble(world, {position, velocity, cell});
    return world;
}

std::vector<Event> hold(World& world, Vec2 degrees, int ticks) {
    const Input input{quantiseTilt(degrees, world.level().parameters.maxTiltDegrees)};
    std::vector<Event> events;
    for (int tick = 0; tick < ticks; ++tick) {
        step(world, input);
        events.insert(events.end(), world.events.begin(), world.events.end());
    }
    return events;
}

std::vector<Event> only(Event::Kind kind, std::vector<Event> events) {
    std::erase_if(events, [&](const Event& event) { return event.kind != kind; });
    return events;
}

double roomToWalls(const World& world) {
    const Level& level = world.level();
    double nearest = infinity;
    for (const EdgeId edge : level.graph().edges())
        if (!level.maze.isOpen(edge))
            nearest = std::min(nearest, distanceBetween(level.graph().segment(edge), world.ball().position));
    return nearest - level.parameters.contactDistance();
}

Item itemWith(ItemKind kind, Vec2 position,
              std::initializer_list<std::pair<std::string_view, double>> fields) {
    Item item = makeItem(kind, position);
    for (const auto& [name, value] : fields)
        item.*must(findNamed<ItemField>(itemType(kind).fields, name, "field"))->value = value;
    return item;
}

} // namespace roulis::scenes
