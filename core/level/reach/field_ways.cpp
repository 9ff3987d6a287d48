// Following a DistanceField that has been filled: the way on from a place, over seams and as far as a link.
#include "core/level/reach/distance_field.h"
#include "core/level/reach/goals.h"
#include "core/maze/routes.h"
#include "core/maze/sheets.h"

namespace roulis {

DistanceField::Reading DistanceField::read(CellId cell, Vec2 point) const {
    cell = coverCell(cell, point);
    if (tileOf_[cell] >= tiles_.size())
        return {};
    const Tile& tile = tiles_[tileOf_[cell]];
    const glm::ivec2 place = placeAt(point);
    const std::optional<std::uint32_t> own = tile.find(place);
    if (!own || squares_[*own].distance == infinity)
        return {};
    // Going by the next square instead of the point's own makes the distance fall smoothly within a square.
    const Square& square = squares_[*own];
    std::uint32_t next = square.next;
    if (!level_.graph().isFlat()) {
        std::optional<PlanMove> move = unfoldNext(*own);
        if (move && squares_[next].distance == square.distance) { // It is the same square, in the next cell.
            const std::optional<PlanMove> onward = unfoldNext(next);
            move = onward ? std::optional(*move * *onward) : std::nullopt;
            next = squares_[next].next;
        }
        if (!move)
            return {square.distance, *own};
        point = move->inverse()(point);
    } else if (placeOf(next) == place) {
        next = squares_[next].next;
    }
    const double stride = options_.lowerBound ? 0 : distance(point, centreOf(placeOf(next))) * square.weight;
    return {squares_[next].distance + stride, *own};
}

Vec2 DistanceField::ahead(const Reading& reading, double length) const {
    if (!level_.graph().isFlat())
        return aheadOverSheets(reading.square, length);
    std::uint32_t square = reading.square;
    for (auto steps = static_cast<int>(length / options_.pitch); steps >= 0; --steps)
        square = squares_[square].next;
    return targetFrom(square);
}

std::optional<PlanMove> DistanceField::unfoldNext(std::uint32_t square) const {
    const std::uint32_t next = squares_[square].next;
    if (squares_[next].tile == squares_[square].tile)
        return PlanMove{};
    if (floorAt(level_.graph(), centreOf(placeOf(square))) !=
        floorAt(level_.graph(), centreOf(placeOf(next))))
        return std::nullopt;
    return carryBetween(cover_.graph(), tiles_[squares_[next].tile].cell, tiles_[squares_[square].tile].cell);
}

Vec2 DistanceField::aheadOverSheets(std::uint32_t square, double length) const {
    PlanMove unfolded;
    for (auto steps = static_cast<int>(length / options_.pitch); steps >= 0; --steps) {
        const std::optional<PlanMove> move = unfoldNext(square);
        const Vec2 here = move ? Vec2(0) : centreOf(placeOf(square));
        square = squares_[square].next;
        if (!move) {
            const Vec2 landing = centreOf(placeOf(square));
            return landing + sheetOrigin(level_.graph(),
                                         floorAt(level_.graph(), here) - floorAt(level_.graph(), landing));
        }
        unfolded = unfolded * *move;
    }
    return unfolded(targetFrom(square));
}

/// The square's middle, or if the way ends there, what it leads to.
Vec2 DistanceField::targetFrom(std::uint32_t square) const {
    if (squares_[square].next != square)
        return centreOf(placeOf(square));
    if (options_.target)
        return options_.target->middle();
    if (options_.item)
        return level_.items[*options_.item].position;
    return level_.drawn ? nearestGoal(level_, centreOf(placeOf(square)))
                        : level_.graph().anchor(tiles_[squares_[square].tile].cell);
}

std::vector<Vec2> DistanceField::trail(const Reading& reading) const {
    std::vector<Vec2> points{centreOf(placeOf(reading.square))};
    for (std::uint32_t square = reading.square; squares_[square].next != square;) {
        square = squares_[square].next;
        if (const Vec2 point = centreOf(placeOf(square)); point != points.back())
            points.push_back(point);
    }
    return points;
}

} // namespace roulis
