#include "app/books/art/maze_figure.h"

#include "app/books/art/sheet_labels.h"
#include "core/formats/maze_drawing.h"
#include "core/level/model/sketched_level.h"
#include "core/maze/routes.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace roulis {
namespace {

/// The drawing is made in these, so that its walls and its route can be told from all else in it.
constexpr Ink wallKey{0x000001};
constexpr Ink routeKey{0x000002};
constexpr int rayCount = 72;

bool marksEnd(const Layer& layer) {
    return layer.name == "start" || layer.name == "goals" || layer.name == "start-ring" ||
           layer.name == "goal-rings" || layer.name == "ring-bands";
}

Vec2 rayDirection(int ray) {
    const double angle = 2 * std::numbers::pi * (ray + 0.5) / rayCount;
    return {std::cos(angle), std::sin(angle)};
}

double reachOfRay(std::span<const Segment> walls, Vec2 from, Vec2 way) {
    double nearest = infinity;
    for (const Segment& wall : walls) {
        const double side = cross(way, wall.from - from);
        const double otherSide = cross(way, wall.to - from);
        if (side * otherSide > 0 || side == otherSide)
            continue;
        const double reach = dot(way, wall.from + (wall.to - wall.from) * (side / (side - otherSide)) - from);
        nearest = reach > 0 ? std::min(nearest, reach) : nearest;
    }
    return nearest;
}

/// The doorway is the widest fan of rays that get well away from the end, if it opens close by.
FigureEnd surveyEnd(std::span<const Segment> walls, Vec2 at) {
    FigureEnd end{at, infinity};
    std::vector<Segment> near; // They stop most rays, which saves trying all the others.
    for (const Segment& wall : walls) {
        const double away = distanceBetween(wall, at);
        end.room = std::min(end.room, away);
        if (away < 4)
            near.push_back(wall);
    }
    std::array<double, rayCount> reach{};
    for (int ray = 0; ray < rayCount; ++ray) {
        reach[ray] = reachOfRay(near, at, rayDirection(ray));
        if (reach[ray] > 4)
            reach[ray] = reachOfRay(walls, at, rayDirection(ray));
    }
    int widest = 0;
    for (int blocked = 0; blocked < rayCount; ++blocked) {
        int fan = 0;
        while (std::isfinite(reach[blocked]) && std::isinf(reach[(blocked + fan + 1) % rayCount]))
            ++fan;
        if (fan <= widest)
            continue;
        widest = fan;
        const int other = (blocked + fan + 1) % rayCount;
        const double angle = 2 * std::numbers::pi * (blocked + 1 + fan / 2.0) / rayCount;
        const Vec2 way(std::cos(angle), std::sin(angle));
        const double away = std::min(reach[blocked] * dot(way, rayDirection(blocked)),
                                     reach[other] * dot(way, rayDirection(other)));
        if (away < 3 * std::max(0.5, end.room))
            end.doorway = Doorway{at + way * std::max(0.0, away), way};
    }
    return end;
}

Vec2 downwards(Vec2 point, const Drawing& drawing) {
    return {point.x, drawing.sizeMm.y - point.y};
}

std::vector<Segment> wallsOfDrawing(const Drawing& drawing) {
    std::vector<Segment> walls;
    const auto add = [&](const std::vector<Vec2>& line) {
        for (std::size_t at = 1; at < line.size(); ++at)
            walls.push_back({downwards(line[at - 1], drawing), downwards(line[at], drawing)});
    };
    for (const Layer& layer : drawing.layers) {
        if (layer.colour != wallKey)
            continue;
        std::ranges::for_each(layer.lines, add);
        for (const CurvedLine& stroke : layer.strokes)
            add(flattened(stroke.chain, Closure::open, 0.05));
    }
    return walls;
}

Ink inkOf(const QColor& colour) {
    return Ink{colour.rgb() & 0xFFFFFF};
}

Ink restyled(Ink colour, const MazeInk& ink) {
    if (colour == wallKey || colour == routeKey)
        return inkOf(colour == wallKey ? ink.walls : ink.route);
    const int grey = qGray(static_cast<QRgb>(colour));
    return ink.inGreys ? inkOf({grey, grey, grey}) : colour;
}

/// Among rings, a line from door to door would zigzag.
std::vector<Vec2> withCornersCut(const std::vector<Vec2>& line) {
    std::vector<Vec2> cut{line.front()};
    for (std::size_t at = 1; at < line.size(); ++at)
        cut.insert(cut.end(),
                   {glm::mix(line[at - 1], line[at], 0.25), glm::mix(line[at - 1], line[at], 0.75)});
    cut.push_back(line.back());
    return cut;
}

/// A pencil needs no more than the cells of a generated maze, which give its route far sooner than its curves
/// do.
Drawing solvedDrawing(const Level& level) {
    const bool byCells = level.drawn && level.graph().isFlat() && level.recipe && !level.recipe->picture &&
                         !level.edited && level.items.empty() && level.sketch()->lattice &&
                         level.sketch()->walls.empty();
    Drawing drawing = drawMaze(level, {.cellMm = 1,
                                       .solution = !byCells,
                                       .marginMm = 0,
                                       .wallColour = wallKey,
                                       .solutionColour = routeKey});
    if (!byCells)
        return drawing;
    const Level lattice = latticeLevel(level).value();
    std::vector<Vec2> line = routeLine(lattice.maze, doorRoute(lattice));
    const Vec2 shift =
        std::ranges::find(drawing.layers, "start", &Layer::name)->circles.front().centre - startPoint(level);
    for (Vec2& point : line)
        point += shift;
    if (line.size() > 1 && level.recipe->tiling == "round")
        line = withCornersCut(withCornersCut(line));
    if (line.size() > 1)
        drawing.layers.insert(std::ranges::find(drawing.layers, wallKey, &Layer::colour),
                              {"solution", routeKey, 0.16, false, {std::move(line)}});
    return drawing;
}

} // namespace

MazeFigure figureOf(Level level) {
    level.parameters.title.clear();
    MazeFigure figure{solvedDrawing(level)};
    Drawing& drawing = figure.drawing;
    drawing.paper.reset();
    figure.walls = wallsOfDrawing(drawing);
    figure.isShaded = level.drawn && level.recipe && level.recipe->picture;
    for (const Layer& layer : drawing.layers) {
        figure.hasRoute = figure.hasRoute || layer.colour == routeKey;
        if (layer.name == "start")
            figure.start = surveyEnd(figure.walls, downwards(layer.circles.front().centre, drawing));
        if (layer.name != "goals")
            continue;
        for (const std::vector<Vec2>& star : layer.rings) {
            Vec2 sum(0);
            for (const Vec2 point : star)
                sum += point;
            const Vec2 at = downwards(sum / static_cast<double>(star.size()), drawing);
            // Several goals are each marked where they are.
            figure.goals.push_back(layer.rings.size() == 1 ? surveyEnd(figure.walls, at)
                                                           : FigureEnd{at, 0.5});
        }
    }
    std::erase_if(drawing.layers, marksEnd);
    figure.form = level.graph().form();
    // Sheets that are laid out on paper have gaps that are no way out, and labels where a picture would
    // stand.
    if (!level.graph().isFlat() && figure.form != BoardForm::weave)
        figure.start.doorway = figure.goals.front().doorway = std::nullopt;
    return figure;
}

void paintFigure(QPainter& painter, const MazeFigure& figure, double scale, const MazeInk& ink,
                 int quarterTurns) {
    Drawing drawing = figure.drawing;
    std::erase_if(drawing.layers,
                  [&](const Layer& layer) { return layer.colour == routeKey && !ink.route.isValid(); });
    for (Layer& layer : drawing.layers) {
        if (layer.colour == wallKey && layer.lineMm > 0 && !figure.isShaded)
            layer.lineMm = ink.wallMm / scale;
        if (layer.colour == routeKey) // A hidden picture's is wider already.
            layer.lineMm = std::max(layer.lineMm, ink.routeMm / scale);
        layer.colour = restyled(layer.colour, ink);
        for (CurvedShape& shape : layer.shapes)
            shape.fill = shape.fill ? std::optional(restyled(*shape.fill, ink)) : std::nullopt;
    }
    for (Caption& caption : drawing.captions)
        caption.colour = restyled(caption.colour, ink);
    paintWithUprightLabels(painter, std::move(drawing), quarterTurns, scale, ink.thinnestMm);
}

} // namespace roulis
