#include "core/level/model/walls.h"

#include "core/level/model/level.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// The two segments as one, if one carries straight on from an end of the other.
std::optional<Segment> joinStraight(Segment a, Segment b) {
    if (a.from == b.from || a.from == b.to)
        std::swap(a.from, a.to);
    if (a.to == b.to)
        std::swap(b.from, b.to);
    const Vec2 first = a.to - a.from;
    const Vec2 second = b.to - b.from;
    if (a.to != b.from || dot(first, second) <= 0 ||
        std::abs(cross(first, second)) > 1e-12 * dot(first, second))
        return std::nullopt;
    return Segment{a.from, b.to};
}

std::vector<WallCurve> curvesAlong(std::span<const Stretch> stretches) {
    std::vector<WallCurve> curves;
    curves.reserve(stretches.size());
    for (const Stretch& stretch : stretches)
        curves.push_back({{stretch.line.from, stretch.line.to}, 0, stretch.onOutline});
    return curves;
}

} // namespace

Walls::Walls(const Level& level) : maze_(&level.maze), drawn_(level.drawn), openEdges_(level.openEdges) {}

std::optional<Vec2> Walls::nameOfBrink(EdgeId edge) const {
    const Edge& sides = graph().edge(edge);
    if (!sides.onOutline() || (!isRim(graph(), edge) && !isDeck(graph(), sides.left)))
        return std::nullopt;
    return drawn_ ? drawn_->curves[drawn_->curveOfEdge[edge]].curve.middle() : graph().segment(edge).middle();
}

bool Walls::isNamedOpen(EdgeId edge) const {
    const std::optional<Vec2> name = nameOfBrink(edge);
    return name && openEdges_.has(*name);
}

std::vector<EdgeId> Walls::brinks() const {
    std::vector<EdgeId> found;
    if (!openEdges_.empty())
        for (const EdgeId edge : graph().edges())
            if (isNamedOpen(edge))
                found.push_back(edge);
    return found;
}

std::vector<Segment> Walls::brinksNear(CellId cell, double reach) const {
    std::vector<Segment> found;
    if (!openEdges_.empty())
        for (const UnfoldedWall& wall : unfoldedWalls(*maze_, cell, reach))
            if (isNamedOpen(wall.edge))
                found.push_back(wall.line);
    return found;
}

OpenEdges liveOpenEdges(const Level& level) {
    const Walls walls(level);
    std::vector<Vec2> names;
    for (const EdgeId edge : walls.brinks())
        names.push_back(*walls.nameOfBrink(edge));
    const OpenEdges named(std::move(names));
    std::vector<Vec2> live;
    for (const Vec2 middle : level.openEdges.middles())
        if (named.has(middle))
            live.push_back(middle);
    return OpenEdges(std::move(live));
}

Walls Walls::kept() const {
    Walls copy = *this;
    if (!kept_) {
        copy.kept_ = std::make_shared<const Maze>(*maze_);
        copy.maze_ = copy.kept_.get();
    }
    return copy;
}

std::vector<Stretch> Walls::all() const {
    std::vector<Stretch> stretches;
    stretches.reserve(graph().edgeCount() - maze_->doors().count());
    for (const EdgeId edge : graph().edges())
        if (standsOn(edge))
            stretches.push_back(stretchOn(edge));
    for (std::size_t at = 0, count = graph().hasSeams() ? stretches.size() : 0; at < count; ++at)
        if (graph().isSeam(stretches[at].edge))
            stretches.push_back(copyBeyondSeam({stretches[at].edge, stretches[at].cell}));
    return stretches;
}

Stretch Walls::copyBeyondSeam(Border border) const {
    const CellId cell = graph().edge(border.edge).right;
    const std::span<const Border> borders = graph().borders(cell);
    const auto next = std::ranges::find(borders, border.edge, &Border::edge) + 1;
    const VertexId from = graph().corner(cell, border);
    const VertexId to = graph().corner(cell, next == borders.end() ? borders.front() : *next);
    return {{graph().vertex(from), graph().vertex(to)},
            JointId{index(from)},
            JointId{index(to)},
            border.edge,
            cell,
            false};
}

std::vector<Stretch> Walls::of(std::span<const CellId> cells) const {
    std::vector<Stretch> stretches;
    for (const CellId cell : cells)
        forEachOf(cell, [&](const Stretch& stretch) { stretches.push_back(stretch); });
    return stretches;
}

std::vector<Stretch> Walls::near(CellId cell, double reach) const {
    std::vector<Stretch> stretches;
    for (const UnfoldedWall& wall : unfoldedWalls(*maze_, cell, reach))
        if (!isBrink(wall.edge))
            stretches.emplace_back(stretchOn(wall.edge)).line = wall.line;
    return stretches;
}

std::vector<WallCurve> Walls::curves() const {
    if (!drawn_)
        return curvesAlong(all());
    std::vector<WallCurve> standing = drawn_->curves;
    std::erase_if(standing, [&](const WallCurve& wall) { return isBrink(wall); });
    return standing;
}

std::vector<WallCurve> Walls::curvesNear(CellId cell, double reach) const {
    if (!drawn_)
        return curvesAlong(near(cell, reach));
    // A thick wall can stick out through a thin one, so these are not found by spreading through doors.
    Box box;
    for (const Border border : graph().borders(cell))
        box.include(graph().vertex(graph().corner(cell, border)));
    std::vector<WallCurve> found;
    for (const std::uint32_t number : drawn_->curveBoxes.touching(box.grown(reach))) {
        const WallCurve& wall = drawn_->curves[number];
        if (!isBrink(wall) && std::ranges::any_of(graph().borders(cell), [&](Border border) {
                return distanceTo(wall.curve, graph().segment(border.edge)) <= reach + wall.extra;
            }))
            found.push_back(wall);
    }
    return found;
}

double Walls::clearanceAt(CellId cell, Vec2 point, double limit) const {
    if (!drawn_)
        return clearanceAmong(near(cell, limit), point, limit);
    for (const std::uint32_t number : drawn_->curveBoxes.touching(Box{point, point}.grown(limit)))
        if (!isBrink(drawn_->curves[number]))
            limit = clearanceAmong(std::span(&drawn_->curves[number], 1), point, limit);
    return limit;
}

double clearanceAmong(std::span<const WallCurve> walls, Vec2 point, double limit) {
    for (const WallCurve& wall : walls)
        limit = std::min(limit, distanceTo(wall.curve, point) - wall.extra);
    return limit;
}

double clearanceAmong(std::span<const Stretch> stretches, Vec2 point, double limit) {
    double nearest = limit;
    for (const Stretch& stretch : stretches)
        nearest = std::min(nearest, distanceBetween(stretch.line, point));
    return nearest;
}

std::vector<Segment> straightRuns(std::span<const Stretch> stretches) {
    std::vector<Segment> runs;
    for (const Stretch& stretch : stretches) {
        Segment longest = stretch.line;
        std::erase_if(runs, [&](const Segment& run) {
            const std::optional<Segment> joined = joinStraight(run, longest);
            longest = joined.value_or(longest);
            return joined.has_value();
        });
        runs.push_back(longest);
    }
    return runs;
}

} // namespace roulis
