#include "core/level/model/mark_shapes.h"

#include "core/level/items/item_table.h"
#include "core/level/model/level.h"
#include "core/level/model/stroke_digits.h"
#include "core/level/model/walls.h"
#include "core/math/portable.h"
#include "core/maze/box_tree.h"
#include "core/maze/cell_locator.h"

#include <algorithm>
#include <optional>
#include <string>

namespace roulis {
namespace {

/// The bare floor that a number should have all round it.
constexpr double numberMargin = 0.05;
/// From the rim of a hole to the far side of its number.
constexpr double numberReach = 0.9;
/// A heap of items or a scribble must not make placing slow.
constexpr std::size_t mostNumberNeighbours = 64;

/// Negative inside the box.
double roomBeside(const Box& box, Vec2 point) {
    const Vec2 beyond = glm::abs(point - box.centre()) - box.size() / 2.0;
    return length(glm::max(beyond, 0.0)) + std::min(0.0, std::max(beyond.x, beyond.y));
}

double roomBeside(const Box& box, const Curve& curve) {
    double room = roomBeside(box, nearestOn(curve, box.centre()));
    for (const Curve& side : curvesOf(boxChain(box), Closure::closed))
        room = std::min(room, distanceTo(curve, side.chord()));
    return room;
}

/// What stands near one hole. A disc is a curve of no length, and `extra` is all of a curve's half width.
struct NumberNeighbours {
    std::vector<WallCurve> walls;
    std::vector<WallCurve> discs;
    std::vector<WallCurve> lines;
    std::vector<Box> numbers;

    /// 0 for a place that has its margin all round, and less the worse it is.
    double merit(const Box& box, Vec2 hole) const {
        const auto shortfall = [&](const std::vector<WallCurve>& curves) {
            double room = numberMargin;
            for (const WallCurve& near : curves)
                room = std::min(room, roomBeside(box, near.curve) - near.extra);
            return numberMargin - room;
        };
        const bool isWalledOff = std::ranges::any_of(walls, [&](const WallCurve& wall) {
            return distanceTo(wall.curve, Segment{hole, box.centre()}) < 1e-9;
        });
        const bool isTaken = std::ranges::any_of(
            numbers, [&](const Box& other) { return other.overlaps(box.grown(2 * numberMargin)); });
        return -4 * shortfall(walls) - 2 * shortfall(discs) - shortfall(lines) - (isWalledOff ? 1 : 0) -
               (isTaken ? 0.5 : 0);
    }
};

std::vector<WallCurve> discsOnFloor(const Level& level) {
    std::vector<WallCurve> discs;
    for (const Item& item : level.items)
        discs.push_back({{item.position, item.position}, item.radius});
    std::vector<Vec2> ends = goalPoints(level);
    ends.push_back(startPoint(level));
    for (const Vec2 end : ends)
        discs.push_back({{end, end}, goalRadius});
    return discs;
}

std::vector<WallCurve> linesOnFloor(const Level& level) {
    std::vector<WallCurve> lines;
    for (const FloorMark& mark : level.marks)
        for (const Chain& chain : mark.chains)
            for (const Curve& curve : curvesOf(chain, mark.closure()))
                lines.push_back({curve, mark.width / 2});
    return lines;
}

BoxTree treeOfCurves(const std::vector<WallCurve>& curves) {
    std::vector<Box> boxes;
    boxes.reserve(curves.size());
    for (const WallCurve& near : curves)
        boxes.push_back(near.curve.bounds().grown(near.extra));
    return BoxTree(boxes);
}

class NumberPlacer {
public:
    explicit NumberPlacer(const Level& level)
        : level_(level), locator_(level.maze.sharedGraph()), discs_(discsOnFloor(level)),
          lines_(linesOnFloor(level)), discTree_(treeOfCurves(discs_)), lineTree_(treeOfCurves(lines_)),
          taken_(discs_.size()) {}

    /// Above the hole if there is room, and smaller only if that helps.
    FloorMark place(std::size_t item) {
        constexpr int directions = 16;
        const Item& hole = level_.items[item];
        const NumberNeighbours near = neighboursOf(hole);
        const std::string digits = std::to_string(hole.number);
        double best = -infinity;
        FloorMark mark;
        for (const double height : {0.26, 0.21, 0.17}) {
            const Vec2 half = digitsSize(digits, height) / 2.0;
            for (int turn = 0; turn < directions && best < -1e-9; ++turn) {
                const int steps = turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2;
                const Vec2 way = portable::direction(pi / 2 + 2 * pi * steps / directions);
                const Vec2 centre = hole.position + way * (hole.radius + numberMargin) +
                                    glm::clamp(way * 1.5, -1.0, 1.0) * half;
                const Box box{centre - half, centre + half};
                if (const double merit = near.merit(box, hole.position); merit > best + 0.01) {
                    best = merit;
                    taken_[item] = box;
                    mark = digitsMark(digits, centre, height);
                }
            }
        }
        return mark;
    }

private:
    NumberNeighbours neighboursOf(const Item& hole) const {
        const double reach = hole.radius + numberReach;
        const Box around = Box{hole.position, hole.position}.grown(reach);
        const auto some = [](std::vector<std::uint32_t> found) {
            found.resize(std::min(found.size(), mostNumberNeighbours));
            return found;
        };
        NumberNeighbours near;
        if (const CellId cell = locator_.cellAt(hole.position); cell != outside)
            for (const WallCurve& wall : Walls(level_).curvesNear(cell, reach))
                if (distanceTo(wall.curve, hole.position) < reach + wall.extra)
                    near.walls.push_back({wall.curve, wall.extra + level_.parameters.wallThickness / 2});
        for (const std::uint32_t disc : some(discTree_.touching(around.grown(numberReach)))) {
            near.discs.push_back(discs_[disc]);
            near.numbers.push_back(taken_[disc]);
        }
        for (const std::uint32_t line : some(lineTree_.touching(around)))
            near.lines.push_back(lines_[line]);
        return near;
    }

    const Level& level_;
    CellLocator locator_;
    std::vector<WallCurve> discs_; ///< The items come first, in order.
    std::vector<WallCurve> lines_;
    BoxTree discTree_;
    BoxTree lineTree_;
    std::vector<Box> taken_; ///< By each disc's number. Empty if it has none yet.
};

} // namespace

std::vector<FloorMark> markShapes(const Level& level) {
    std::vector<FloorMark> marks = level.marks;
    for (FloorMark& mark : marks)
        if (mark.kind == FloorMark::Kind::line)
            mark.width = std::max(mark.width, thinnestMarkLine);
    std::optional<NumberPlacer> placer;
    for (std::size_t item = 0; item < level.items.size(); ++item) {
        if (level.items[item].number <= 0 || !traitsOf(level.items[item]).swallows)
            continue;
        if (!placer)
            placer.emplace(level);
        marks.push_back(placer->place(item));
    }
    return marks;
}

} // namespace roulis
