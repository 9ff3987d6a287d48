#include "tests/scenes/mechanisms.h"

#include "core/level/items/mechanisms.h"
#include "core/level/making/scatter.h"
#include "core/math/random.h"
#include "core/maze/cell_locator.h"
#include "tests/scenes/play.h"
#include <cmath>

namespace roulis::scenes {
namespace {

constexpr int courseRooms = 3;
constexpr int roomLength = 5;

/// The room is 3 wide and starts at `west`. Its door is in the middle of its east wall.
std::vector<Item> obstacleIn(double west, double wire, Random& random) {
    using enum ItemKind;
    const Vec2 middle{west + 2.5, 1.5};
    const Vec2 door{west + roomLength, 1.5};
    const Vec2 corner{west + 0.5 + random.below(4), random.below(2) == 0 ? 0.5 : 2.5};
    const Item pit = itemWith(hole, middle, {{"radius", 1.4}});
    const Item plate =
        itemWith(switchPlate, corner, {{"wire", wire}, {"mode", random.below(3)}, {"duration", 4}});
    const auto sliding = [](Item item, Vec2 offset) {
        item.patrol = {offset};
        return item;
    };
    switch (random.below(11)) {
    case 0:
        return {plate, itemWith(gate, door, {{"wire", wire}})};
    case 1:
        return {itemWith(gate, door, {{"wire", 0}, {"interval", random.between(0.8, 3)}}),
                makeItem(oneWay, middle)};
    case 2:
        return {pit, sliding(itemWith(slider, middle - Vec2(1.7, 0),
                                      {{"form", 1}, {"length", 1.2}, {"speed", random.between(0.6, 1.6)}}),
                             {3.4, 0})};
    case 3:
        return {pit, itemWith(cannon, middle - Vec2(1.9, 0), {{"speed", 5.4}})};
    case 4:
        return {pit, itemWith(portal, {west + 0.5, corner.y}, {{"pair", wire}}),
                itemWith(portal, {west + 4.5, 0.5}, {{"pair", wire}})};
    case 5:
        return {itemWith(
            turntable, middle,
            {{"walls", 2 + random.below(3)}, {"speed", random.pick(std::array{-70.0, -40.0, 40.0, 70.0})}})};
    case 6:
        return {sliding(itemWith(slider, door - Vec2(0.15, 0), {{"speed", random.between(0.5, 2)}}), {0, 1})};
    case 7:
        return {plate, sliding(itemWith(slider, door - Vec2(0.15, 0), {{"wire", wire}}), {0, -1})};
    case 8:
        return {
            plate,
            itemWith(fan, door,
                     {{"heading", 180}, {"strength", 25}, {"length", 1.2}, {"wire", wire}, {"power", 1}})};
    case 9:
        return {makeItem(magnet, middle), makeItem(hole, middle), itemWith(pearl, corner, {{"role", 1}})};
    default:
        return {itemWith(crumble, middle, {{"radius", 1.4}, {"delay", random.between(1.2, 2)}}),
                makeItem(oneWay, door)};
    }
}

} // namespace

Level obstacleCourse(std::uint64_t seed) {
    Random random(seed);
    Level level = openRoom(courseRooms * roomLength + 1, 3);
    for (const EdgeId edge : level.graph().edges())
        if (const Vec2 middle = level.graph().segment(edge).middle();
            std::fmod(middle.x, roomLength) == 0 && middle.y != 1.5)
            level.maze.setOpen(edge, false);
    const CellLocator locator(level.maze.sharedGraph());
    level.start = locator.cellAt({0.5, 0.5});
    level.goals = {locator.cellAt({courseRooms * roomLength + 0.5, 1.5})};
    for (int room = 0; room < courseRooms; ++room)
        for (const Item& item : obstacleIn(room * roomLength, room + 1, random))
            level.items.push_back(item);
    return level;
}

Level mechanismLevel(std::uint64_t seed) {
    if (seed % 2 == 0)
        return obstacleCourse(seed);
    Random random(seed);
    Recipe recipe{
        .tiling = random.pick(std::array{"square", "square", "hex", "cairo", "triangle", "polar", "round"})};
    recipe.width = recipe.height = 6 + static_cast<int>(random.below(4));
    recipe.seed = seed;
    recipe.braid = random.below(4) == 0 ? 0.3 : 0;
    Parameters parameters;
    parameters.scene = random.below(10) == 0 ? Scene::sea : Scene::table;
    Level level = generated(recipe, parameters);
    const double older = random.between(0, 0.6);
    scatterItems(level, {seed, older, older, older, older, older, older, 0.5, random.between(0.3, 1),
                         random.below(4) == 0 ? 0 : random.between(0.3, 1)});
    return level;
}

} // namespace roulis::scenes
