#include "tests/scenes/scenes.h"

#include "core/math/portable.h"

namespace roulis::scenes {

std::vector<std::string> inEnglish(const Phrases& phrases) {
    std::vector<std::string> texts;
    for (const Phrase& phrase : phrases)
        texts.push_back(phrase.english());
    return texts;
}

Level generated(const Recipe& recipe, const Parameters& parameters) {
    return must(generateLevel(recipe, parameters));
}

Level openRoom(int width, int height, const Parameters& parameters) {
    Maze maze(std::make_shared<CellGraph>(SquareGrid{width, height}));
    for (const EdgeId edge : maze.graph().edges())
        maze.setOpen(edge, true);
    return {maze, CellId{0}, {static_cast<CellId>(width * height - 1)}, parameters};
}

Level wedge(double degrees, const Parameters& parameters) {
    const Vec2 side = portable::direction(degrees / 2 * radiansPerDegree) * 10.0;
    Polygons polygons;
    for (const Vec2 corner : {Vec2(0), Vec2(side.x, -side.y), side})
        polygons.corners.push_back(polygons.vertices.add(corner));
    polygons.closeCell();
    return {Maze(std::make_shared<CellGraph>(polygons)), CellId{0}, {}, parameters};
}

} // namespace roulis::scenes
