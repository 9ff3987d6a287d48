#include "core/formats/sheets/sheet_marks.h"

#include "core/maze/sheets.h"
#include "core/shape/ring.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace roulis {
namespace {

constexpr Ink guideColour{0x868E96};
constexpr Ink tabColour{0xF1F3F5};
constexpr Ink matchColour{0x7048E8};
constexpr double guideWidth = 0.025;

Caption centredCaption(std::string text, Vec2 centre, double size, Ink colour) {
    return {std::move(text), centre - Vec2(0, 0.365 * size), size, colour};
}

void addDashes(const Segment& line, Layer& layer) {
    const int dashes = std::max(1, static_cast<int>(std::lround(line.length() * 5)));
    const Vec2 step = (line.to - line.from) / static_cast<double>(dashes);
    for (int dash = 0; dash < dashes; ++dash)
        layer.lines.push_back({line.from + step * (dash + 0.27), line.from + step * (dash + 0.73)});
}

/// The height of a floor's label, which stands above it.
double floorLabelSize(const CellGraph& graph) {
    const Vec2 size = graph.sheets().base->bounds().size();
    return std::max(0.7, std::min(size.x, size.y) / 12);
}

/// From one floor to the next on paper, across and down.
Vec2 floorStride(const CellGraph& graph) {
    return graph.sheets().base->bounds().size() + Vec2(1.6, 2.4) * floorLabelSize(graph);
}

/// The number that fills a page best, whichever way up it is.
int floorsInARow(const CellGraph& graph) {
    const int floors = graph.sheets().floors;
    const auto pageFor = [&](int columns) {
        const int rows = (floors + columns - 1) / columns;
        const Vec2 size = floorStride(graph) * Vec2(columns, rows);
        return std::max(std::max(size.x, size.y) / 1.4, std::min(size.x, size.y));
    };
    int best = floors;
    for (int columns = floors - 1; floors > 3 && columns >= 2; --columns)
        best = pageFor(columns) < pageFor(best) ? columns : best;
    return best;
}

/// Its number, beside a picture of the stack in which this floor is the dark one.
void labelFloors(const CellGraph& graph, SheetMarks& marks) {
    const int floors = graph.sheets().floors;
    const double size = floorLabelSize(graph);
    const Box& base = graph.sheets().base->bounds();
    Layer others{"floor-stack", Ink{0xCED4DA}, 0, true};
    Layer own{"floor-labels", matchColour, 0, true};
    marks.bounds = {};
    for (int floor = 0; floor < floors; ++floor) {
        const Vec2 origin = sheetOrigin(graph, floor);
        const Vec2 corner = origin + Vec2(base.min.x, base.max.y + 0.4 * size);
        const double rise = size / std::max(floors, 3);
        for (int slab = 0; slab < floors; ++slab)
            (slab == floor ? own : others)
                .rings.push_back(
                    boxRing({corner + Vec2(0, slab * rise), corner + Vec2(size, (slab + 0.7) * rise)}));
        marks.captions.push_back(
            {std::to_string(floor + 1), corner + Vec2(floor < 9 ? 1.6 : 1.9, 0) * size, size, matchColour});
        const Vec2 shift = placeOnPaper(graph, origin + base.centre()) - base.centre();
        marks.bounds.include(base.min + shift);
        marks.bounds.include(Vec2(std::max(base.max.x, base.min.x + 2.6 * size), base.max.y + 1.4 * size) +
                             shift);
    }
    marks.over.insert(marks.over.end(), {others, own});
}

/// It points to the floor that the lift leads to.
Ring liftSign(Vec2 centre, double up) {
    Ring ring{{-0.27, -0.27}, {0.27, -0.27}, {0.27, 0.12}, {0, 0.37}, {-0.27, 0.12}};
    for (Vec2& corner : ring)
        corner = centre + corner * up;
    return ring;
}

void markLinks(const Maze& maze, Ink paper, SheetMarks& marks) {
    Layer blanks{"link-blanks", paper, 0, true};
    Layer lifts{"lifts", matchColour, 0.045};
    Layer drops{"drops", matchColour, 0, true};
    Layer landings{"landings", matchColour, 0.035};
    for (std::size_t number = 0; number < maze.links().size(); ++number) {
        const FloorLink& link = maze.links()[number];
        const bool isDrop = link.kind == LinkKind::drop;
        if (isDrop) {
            drops.circles.push_back({link.top, linkRadius});
            blanks.circles.push_back({link.bottom, linkRadius});
            for (std::vector<Vec2>& dash : dashedCircle(link.bottom, linkRadius))
                landings.lines.push_back(std::move(dash));
        } else {
            for (Layer* layer : {&blanks, &lifts})
                layer->rings.insert(layer->rings.end(), {liftSign(link.bottom, 1), liftSign(link.top, -1)});
        }
        const std::string letters = matchingLetters(number);
        const double size = 0.8 / static_cast<double>(letters.size() + 1);
        marks.captions.push_back(centredCaption(letters, link.top, size, isDrop ? paper : matchColour));
        marks.captions.push_back(centredCaption(letters, link.bottom, size, matchColour));
    }
    marks.over.insert(marks.over.end(), {blanks, lifts, drops, landings});
}

/// The same number stands outside both halves of each door that the paper parts.
void numberPartedDoors(const Maze& maze, double scale, SheetMarks& marks) {
    const CellGraph& graph = maze.graph();
    int count = 0;
    for (const EdgeId edge : maze.doors().members()) {
        const Segment left = graph.segment(edge);
        const Segment right = graph.segment(edge, graph.edge(edge).right);
        if (distance(left.middle(), right.middle()) < 1e-6)
            continue;
        const std::string number = std::to_string(++count);
        const double size = scale * std::min(0.36, 0.7 / static_cast<double>(number.size()));
        // In an inner corner of a net, the two would run into each other.
        const double share = left.from == right.from ? 0.75 : left.to == right.to ? 0.25 : 0.5;
        for (const auto& [door, away] : {std::pair(left, -0.28), {right, 0.28}}) {
            const Vec2 beside = leftOf(normalize(door.to - door.from)) * (away * scale);
            marks.captions.push_back(
                centredCaption(number, glm::mix(door.from, door.to, share) + beside, size, matchColour));
        }
    }
}

/// For each edge of the cube, the two sides of faces that make it. Each has its face on its left.
std::vector<std::array<Segment, 2>> cubeEdgesInNet(const CellGraph& graph) {
    const double side = graph.sheets().pitch;
    const Ring square = boxRing({Vec2(0), Vec2(side)});
    std::map<std::array<long, 3>, Segment> waiting;
    std::vector<std::array<Segment, 2>> edges;
    for (int face = 0; face < cubeFaces; ++face) {
        for (std::size_t at = 0; at < square.size(); ++at) {
            const Segment own{square[at], square[(at + 1) % square.size()]};
            const Vec3 middle = facePose(face, side).apply({own.middle(), 0}) * 2.0;
            const Segment line{own.from + sheetOrigin(graph, face), own.to + sheetOrigin(graph, face)};
            const std::array key{std::lround(middle.x), std::lround(middle.y), std::lround(middle.z)};
            if (const auto [met, isFirst] = waiting.emplace(key, line); !isFirst)
                edges.push_back({met->second, line});
        }
    }
    return edges;
}

void markNet(const Maze& maze, SheetMarks& marks) {
    const double side = maze.graph().sheets().pitch;
    const double depth = std::min(0.45 * side, std::max(1.1, side / 6));
    const double scale = std::min(1.0, depth / 1.1);
    Layer tabs{"tabs", tabColour, 0, true};
    Layer cuts{"cuts", guideColour, guideWidth};
    Layer folds{"folds", guideColour, guideWidth};
    for (const auto& [hinge, partner] : cubeEdgesInNet(maze.graph())) {
        addDashes(hinge, folds);
        if (hinge.from == partner.to && hinge.to == partner.from)
            continue;
        const Vec2 along = normalize(hinge.to - hinge.from) * depth;
        const Ring tab{hinge.from, hinge.from + 0.8 * along - leftOf(along),
                       hinge.to - 0.8 * along - leftOf(along), hinge.to};
        for (const Segment& line : {hinge, partner})
            marks.captions.push_back(
                centredCaption(matchingLetters(tabs.rings.size()),
                               line.middle() - leftOf(normalize(line.to - line.from)) * (0.72 * depth),
                               0.42 * depth, guideColour));
        tabs.rings.push_back(tab);
        cuts.lines.insert(cuts.lines.end(), {tab, {partner.from, partner.to}});
    }
    marks.under = {tabs};
    marks.over = {folds, cuts};
    marks.bounds = marks.bounds.grown(depth);
    numberPartedDoors(maze, scale, marks);
}

void markStrip(const Maze& maze, SheetMarks& marks) {
    const CellGraph& graph = maze.graph();
    Layer joins{"joins", matchColour, guideWidth};
    for (const EdgeId edge : maze.doors().members())
        if (graph.isSeam(edge))
            for (const CellId cell : {graph.edge(edge).left, graph.edge(edge).right})
                addDashes(graph.segment(edge, cell), joins);
    marks.over = {joins};
    marks.bounds = {marks.bounds.min - Vec2(0.55, 0), marks.bounds.max + Vec2(0.55, 0)};
    numberPartedDoors(maze, 1, marks);
}

} // namespace

SheetMarks markSheets(const Maze& maze, Ink paper) {
    SheetMarks marks{.bounds = maze.graph().bounds()};
    if (maze.graph().form() == BoardForm::floors) {
        labelFloors(maze.graph(), marks);
        markLinks(maze, paper, marks);
    } else if (maze.graph().form() == BoardForm::cube) {
        markNet(maze, marks);
    } else if (maze.graph().form() == BoardForm::cylinder) {
        markStrip(maze, marks);
    }
    return marks;
}

Vec2 placeOnPaper(const CellGraph& graph, Vec2 point) {
    if (graph.form() != BoardForm::floors)
        return point;
    const int floor = floorAt(graph, point);
    const int columns = floorsInARow(graph);
    const int row = floor / columns;
    return point - sheetOrigin(graph, floor) + floorStride(graph) * Vec2(floor % columns, -row);
}

std::string matchingLetters(std::size_t number) {
    constexpr std::string_view letters = "ABCDEFGHJKLMNPQRSTUVWXYZ";
    return (number < letters.size() ? "" : matchingLetters(number / letters.size() - 1)) +
           letters[number % letters.size()];
}

std::vector<std::vector<Vec2>> dashedCircle(Vec2 centre, double radius) {
    constexpr int dashes = 10;
    std::vector<std::vector<Vec2>> lines(dashes);
    for (int dash = 0; dash < dashes; ++dash) {
        for (const double part : {0.0, 0.25, 0.5}) {
            const double angle = 2 * std::numbers::pi * (dash + part) / dashes;
            lines[dash].push_back(centre + Vec2(std::cos(angle), std::sin(angle)) * radius);
        }
    }
    return lines;
}

Phrase describePage(BoardForm form, const Phrase& size) {
    if (form == BoardForm::floors)
        return say(
            "drawing.floors"_id,
            "The page is {}. Floor 1 is the lowest. A letter leads to the same letter: a pointed one is a "
            "lift, and a dark disc is a drop",
            size);
    if (form == BoardForm::cube)
        return say(
            "drawing.net"_id,
            "The page is {}. Cut round the net, fold it on the dashes, and glue each tab under the edge "
            "with its letter",
            size);
    if (form == BoardForm::cylinder)
        return say("drawing.strip"_id, "The page is {}. The ends of the strip join where their numbers match",
                   size);
    return say("drawing.dimensions"_id, "The page is {}", size);
}

} // namespace roulis
