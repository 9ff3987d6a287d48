#include "core/level/making/sheet_resizing.h"

#include "core/level/making/edits.h"
#include "core/level/making/link_edits.h"
#include "core/level/model/walls.h"
#include "core/level/reach/item_map.h"
#include "core/maze/bridge_sites.h"
#include "core/maze/cell_locator.h"
#include "core/maze/ends.h"
#include "core/maze/routes.h"
#include "core/maze/sheets.h"
#include "core/maze/usable_doors.h"
#include "core/maze/weave.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// A strip of another length is cut from another part of its tiling. This lays the most of the old cells on
/// new ones, as far west as it can.
Vec2 slideAlongStrip(const CellGraph& old, const CellLocator& fresh) {
    constexpr double farthest = 6;
    const Vec2 first = old.anchor(CellId{0});
    const Vec2 alike = first + Vec2(fresh.graph().bounds().min.x - old.bounds().min.x, 0);
    Vec2 best(0);
    std::pair<int, double> bestScore{0, 0};
    for (const CellId other : fresh.cellsNear(Box{alike, alike}.grown(farthest))) {
        const Vec2 slide = fresh.graph().anchor(other) - first;
        if (std::abs(slide.y) > 1e-6)
            continue;
        std::pair score{0, -std::abs(first.x + slide.x - alike.x)};
        for (const CellId cell : old.cells())
            if (const CellId heir = fresh.cellAt(old.anchor(cell) + slide); heir != outside)
                score.first += distance(fresh.graph().anchor(heir), old.anchor(cell) + slide) < 1e-6 ? 1 : 0;
        if (score > bestScore) {
            bestScore = score;
            best = {slide.x, 0};
        }
    }
    return best;
}

/// Finds on a new board what was on an old one.
class Heirs {
public:
    Heirs(const CellGraph& old, std::shared_ptr<const CellGraph> fresh)
        : old_(old), locator_(std::move(fresh)),
          slide_(old.form() == BoardForm::cylinder ? slideAlongStrip(old, locator_) : Vec2(0)) {}

    /// How far the old cell's sheet has moved in the plan.
    Vec2 shiftOf(CellId cell) const {
        const int sheet = sheetOf(old_, cell);
        return sheetOrigin(locator_.graph(), sheet) - sheetOrigin(old_, sheet) + slide_;
    }

    /// The same for a point on a sheet, or beside it.
    Vec2 shiftAt(Vec2 point) const { return shiftOf(nearestCell(old_, point)); }

    /// Or `outside`, if it is gone.
    CellId of(CellId cell) const {
        if (cell == outside)
            return outside;
        const CellGraph& fresh = locator_.graph();
        const Vec2 place = old_.anchor(cell) + shiftOf(cell);
        const CellId heir = isDeck(old_, cell) ? locator_.topCellAt(place) : locator_.cellAt(place);
        if (heir == outside || !old_.contains(cell, fresh.anchor(heir) - shiftOf(cell)))
            return outside;
        const bool alike = old_.form() == BoardForm::weave ? isDeck(old_, cell) == isDeck(fresh, heir)
                                                           : sheetOf(old_, cell) == sheetOf(fresh, heir);
        return alike ? heir : outside;
    }

    /// Its heir, or else the nearest cell of the same sheet.
    CellId nearestTo(CellId cell, CellId except) const {
        if (of(cell) != outside)
            return of(cell);
        const CellGraph& fresh = locator_.graph();
        const Box& base = (fresh.isFlat() ? fresh : *fresh.sheets().base).bounds();
        const int sheet = sheetOf(old_, cell);
        const Vec2 own =
            glm::clamp(old_.anchor(cell) - sheetOrigin(old_, sheet) + slide_, base.min + 0.1, base.max - 0.1);
        return nearestCell(fresh, own + sheetOrigin(fresh, sheet), except);
    }

    const CellLocator& locator() const { return locator_; }

private:
    const CellGraph& old_;
    CellLocator locator_;
    Vec2 slide_;
};

/// A weave keeps those of its own bridges that still fit, and gets no others.
Result<Board> resizedBoard(const CellGraph& old, Recipe recipe, Progress* progress, NoticeSink notices) {
    recipe.weave = 0;
    Result<Board> board = makeBoard(recipe, progress, notices);
    if (!board || old.form() != BoardForm::weave)
        return board;
    const Heirs heirs(old, board->graph);
    BridgeSites sites(*board->graph);
    std::vector<WeaveBridge> bridges;
    for (const WeaveBridge& standing : old.sheets().bridges) {
        const CellId under = heirs.of(standing.under);
        const auto bridge = under == outside ? std::nullopt : bridgeOver(*board->graph, under, standing.side);
        if (bridge && sites.fits(*bridge, board->usableDoors))
            sites.add(bridges.emplace_back(*bridge));
    }
    const auto woven = weaveBoard(board->graph, bridges);
    if (!woven)
        return woven.failure();
    return Board{*woven, usableDoors(**woven).doors};
}

/// Returns the usable edges that the old board did not have.
EdgeSet inheritPassages(Maze& maze, EdgeSet usable, const Maze& old, const Heirs& heirs) {
    for (const EdgeId id : old.graph().edges()) {
        const CellId left = heirs.of(old.graph().edge(id).left);
        const CellId right = heirs.of(old.graph().edge(id).right);
        if (left == outside || right == outside || !old.graph().canOpen(id))
            continue;
        const std::span<const Border> borders = maze.graph().borders(left);
        if (const auto border = std::ranges::find(borders, right, &Border::across); border != borders.end()) {
            maze.setOpen(border->edge, old.isOpen(id) || maze.isOpen(border->edge));
            usable.erase(border->edge);
        }
    }
    std::vector<FloorLink> links;
    for (const FloorLink& link : old.links())
        if (const auto moved = linkDownFrom(heirs.locator(), link.kind, link.top + heirs.shiftOf(link.upper));
            moved && moved->upper == heirs.of(link.upper))
            links.push_back(*moved);
    maze.setLinks(std::move(links));
    return usable;
}

bool isAllOneMaze(const Maze& maze) {
    return std::ranges::count(distancesFrom(withLiftsOnly(maze), CellId{0}), unreachable) == 0;
}

void inheritEnds(Level& level, const Level& old, const Heirs& heirs, NoticeSink notices) {
    level.goals.clear();
    for (const CellId goal : old.goals)
        if (heirs.of(goal) != outside)
            level.goals.push_back(heirs.of(goal));
    std::ranges::sort(level.goals);
    level.start = heirs.nearestTo(old.start, level.goals.empty() ? outside : level.goals.front());
    if (heirs.of(old.start) == outside)
        notices.add(
            say("reshape.start-moved"_id, "the start's cell is gone, so it moved to the nearest one"));
    if (level.goals.empty() && !old.goals.empty()) {
        level.goals = {heirs.nearestTo(old.goals.front(), level.start)};
        notices.add(say("reshape.goal-moved"_id, "the goal's cell is gone, so it moved to the nearest one"));
    }
}

void inheritThings(Level& level, const Level& old, const Heirs& heirs, NoticeSink notices) {
    const std::vector<CellId> cells = itemCells(old);
    level.items.clear();
    for (std::size_t at = 0; at < cells.size(); ++at)
        if (heirs.of(cells[at]) != outside)
            level.items.emplace_back(old.items[at]).position += heirs.shiftOf(cells[at]);
    if (level.items.size() < old.items.size())
        notices.add(say("reshape.items-removed"_id, "items removed with their cells: {}",
                        old.items.size() - level.items.size()));
    std::vector<Vec2> openEdges;
    for (const Vec2 middle : old.openEdges.middles())
        openEdges.push_back(middle + heirs.shiftAt(middle));
    level.openEdges = OpenEdges(std::move(openEdges));
    level.openEdges = liveOpenEdges(level);
    for (FloorMark& mark : level.marks) {
        for (Chain& chain : mark.chains) {
            const Vec2 shift = chain.empty() ? Vec2(0) : heirs.shiftAt(chain.front().at);
            for (Knot& knot : chain)
                knot.at += shift;
        }
    }
}

} // namespace

Result<Level> resizeSheets(const Level& level, const Recipe& recipe, Progress* progress, NoticeSink notices) {
    const Result<Board> board = resizedBoard(level.graph(), recipe, progress, notices);
    if (!board)
        return board.failure();
    const Heirs heirs(level.graph(), board->graph);
    Level resized = level;
    resized.maze = Maze(board->graph);
    resized.recipe = recipe;
    resized.edited = true;
    const EdgeSet fresh = inheritPassages(resized.maze, board->usableDoors, level.maze, heirs);
    if (const auto grown = regrow(resized.maze, fresh, growthOf(resized, recipe.seed), progress); !grown)
        return grown.failure();
    if (isAllOneMaze(level.maze) && !isAllOneMaze(resized.maze)) {
        EdgeSet walls = board->usableDoors;
        for (const EdgeId door : resized.maze.doors().members())
            walls.erase(door);
        if (const auto joined = regrow(resized.maze, walls, {"kruskal", recipe.seed}, progress); !joined)
            return joined.failure();
        if (!isAllOneMaze(resized.maze))
            return fail("reshape.sheets-parted"_id,
                        "that size would cut the maze in two: move or remove a lift or a bridge first");
    }
    inheritEnds(resized, level, heirs, notices);
    inheritThings(resized, level, heirs, notices);
    mendDrops(resized, notices);
    return resized;
}

} // namespace roulis
