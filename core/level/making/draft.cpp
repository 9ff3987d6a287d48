#include "core/level/making/draft.h"

#include "core/level/making/crossing_edits.h"
#include "core/level/model/sketched_level.h"
#include "core/maze/cell_locator.h"
#include "core/maze/polygon_checks.h"
#include "core/maze/sheets.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr double roomForAnEnd = 0.6;

bool fitsAFile(Vec2 point) {
    return std::abs(point.x) <= maxCoordinate && std::abs(point.y) <= maxCoordinate;
}

bool chainFitsAFile(const Chain& chain) {
    return std::ranges::all_of(
        chain, [](const Knot& knot) { return fitsAFile(knot.at) && std::abs(knot.bulge) <= mostBulge; });
}

bool itemFitsAFile(const Item& item) {
    return fitsAFile(item.position) && chainFitsAFile(item.shape) &&
           std::ranges::all_of(item.patrol, fitsAFile);
}

Result<void> checkDraft(const Draft& draft) {
    const Level& level = draft.level;
    if (level.items.size() > maxItems)
        return fail("level.too-many-items"_id, "a level has at most {} items", maxItems);
    if (std::ranges::any_of(level.items, [](const Item& item) { return item.shape.size() > maxShapeKnots; }))
        return fail("draft.long-shape"_id, "a painted shape has at most {} points", maxShapeKnots);
    bool fits = std::ranges::all_of(level.items, itemFitsAFile) &&
                std::ranges::all_of(draft.sketch.outlines, chainFitsAFile) &&
                std::ranges::all_of(draft.sketch.walls, chainFitsAFile, &FreeWall::chain);
    std::size_t knots = 0;
    for (const FloorMark& mark : level.marks) {
        if (mark.text.size() > maxMarkTextBytes)
            return fail("mark.long-text"_id, "a mark's text has at most {} bytes", maxMarkTextBytes);
        fits = fits && std::ranges::all_of(mark.chains, chainFitsAFile);
        for (const Chain& chain : mark.chains)
            knots += std::max<std::size_t>(chain.size(), 1);
    }
    if (knots > maxMarkKnots)
        return fail("draft.long-marks"_id, "a level's marks have at most {} points in all", maxMarkKnots);
    if (!fits)
        return fail("tiling.far-point"_id, "coordinates must be within {} of the origin", maxCoordinate);
    return {};
}

bool oddNumberEnclose(std::span<const Chain> outlines, Vec2 point) {
    return std::ranges::count_if(outlines, [&](const Chain& chain) { return encloses(chain, point); }) % 2 ==
           1;
}

void bringEndsWithin(Sketch& sketch) {
    const auto bring = [&](Vec2& end) {
        if (!oddNumberEnclose(sketch.outlines, end))
            end = pointWithin(sketch.outlines, end, roomForAnEnd).value_or(end);
    };
    bring(sketch.start);
    std::ranges::for_each(sketch.goals, bring);
}

/// The draft as a plain level, if that loses nothing.
std::optional<Level> asPlainLevel(const Draft& draft) {
    const Sketch& sketch = draft.sketch;
    if (!sketch.lattice || !sketch.walls.empty() || !sketch.outlines.empty() || !sketch.bulges.empty() ||
        !sketch.extras.empty())
        return std::nullopt;
    const CellLocator locator(sketch.lattice->sharedGraph());
    // A deck lies over another cell, so an end that has not moved keeps the one that it had.
    const Level& old = draft.level;
    std::vector<CellId> decks = old.goals;
    decks.push_back(old.start);
    std::erase_if(decks, [&](CellId cell) { return !isDeck(old.graph(), cell); });
    const auto cellAnchoredAt = [&](Vec2 point) {
        for (const CellId deck : decks)
            if (old.graph().anchor(deck) == point)
                return deck;
        const CellId cell = locator.cellAt(point);
        return cell != outside && locator.graph().anchor(cell) == point ? cell : outside;
    };
    Level plain = draft.level;
    plain.drawn = {};
    plain.maze = *sketch.lattice;
    plain.start = cellAnchoredAt(sketch.start);
    plain.goals.clear();
    for (const Vec2 goal : sketch.goals)
        plain.goals.push_back(cellAnchoredAt(goal));
    std::ranges::sort(plain.goals);
    plain.goals.erase(std::unique(plain.goals.begin(), plain.goals.end()), plain.goals.end());
    return plain.start == outside || plain.isGoal(outside) ? std::nullopt : std::optional(std::move(plain));
}

} // namespace

Draft::Draft(Level from) : level(std::move(from)), sketch(sketchOf(level)) {}

Result<Level> finishDraft(Draft draft) {
    if (const Result<void> checked = checkDraft(draft); !checked)
        return checked.failure();
    groundLooseItems(draft.level);
    const Sketch before = sketchOf(draft.level);
    if (draft.sketch == before)
        return std::move(draft.level);
    draft.level.edited = true;
    if (draft.sketch.outlines != before.outlines) {
        if (!draft.level.graph().isFlat())
            return fail("draft.outline-not-flat"_id, "only a flat board can be given another outline");
        bringEndsWithin(draft.sketch);
    }
    if (std::optional<Level> plain = asPlainLevel(draft))
        return std::move(*plain);
    return withSketch(std::move(draft.level), std::move(draft.sketch));
}

std::vector<Vec2> endsOf(const Draft& draft) {
    std::vector<Vec2> ends{draft.sketch.start};
    ends.insert(ends.end(), draft.sketch.goals.begin(), draft.sketch.goals.end());
    return ends;
}

void moveEnds(Draft& draft, std::span<const Vec2> ends) {
    const CellLocator board(draft.level.maze.sharedGraph());
    for (std::size_t at = 0; at < ends.size(); ++at)
        if (const CellId cell = board.cellAt(ends[at]); cell != outside)
            (at == 0 ? draft.sketch.start : draft.sketch.goals[at - 1]) =
                draft.level.drawn ? ends[at] : board.graph().anchor(cell);
}

Result<Level> blankLevel(Chain outline, const Parameters& parameters) {
    const Box box = boundsOf(outline, Closure::closed).grown(-1);
    Sketch sketch{.outlines = {std::move(outline)}};
    sketch.start = pointWithin(sketch.outlines, box.min, roomForAnEnd).value_or(box.centre());
    sketch.goals = {pointWithin(sketch.outlines, box.max, roomForAnEnd).value_or(box.centre())};
    return levelFromSketch(std::move(sketch), parameters);
}

std::optional<Vec2> pointWithin(std::span<const Chain> outlines, Vec2 wanted, double room) {
    Box box;
    std::vector<Curve> curves;
    for (const Chain& outline : outlines) {
        for (const Curve& curve : curvesOf(outline, Closure::closed)) {
            box.include(curves.emplace_back(curve).bounds().min);
            box.include(curve.bounds().max);
        }
    }
    std::optional<Vec2> best;
    std::pair<double, double> bestScore{0, 0};
    const auto consider = [&](Vec2 point) {
        if (!oddNumberEnclose(outlines, point))
            return;
        double clear = room;
        for (const Curve& curve : curves)
            clear = std::min(clear, distanceTo(curve, point));
        if (const std::pair score{clear, -distance(point, wanted)};
            score > bestScore && clear > curveTolerance) {
            bestScore = score;
            best = point;
        }
    };
    consider(wanted);
    constexpr int samples = 32;
    for (int at = 0; at < samples * samples && (bestScore.first < room || best != wanted); ++at)
        consider(box.min +
                 box.size() * (Vec2(at % samples, at / samples) + 0.5) / static_cast<double>(samples));
    return best;
}

} // namespace roulis
