#include "core/formats/grid/contest.h"

#include <algorithm>

namespace roulis {
namespace {

std::vector<Square> middleSquares(const SquareGrid& squares) {
    std::vector<Square> middle;
    for (int y = (squares.height - 1) / 2; y <= squares.height / 2; ++y)
        for (int x = (squares.width - 1) / 2; x <= squares.width / 2; ++x)
            middle.emplace_back(x, y);
    return middle;
}

} // namespace

Result<Imported> importContest(WallGrid grid) {
    if (grid.walls.size() > maxCells)
        return fail("contest.too-large"_id, "{}x{} is too large: a level has at most {} cells",
                    grid.squares.width, grid.squares.height, maxCells);
    const bool marked = grid.start && !grid.goals.empty();
    if (!marked && countBorderGaps(grid) > 0)
        if (Imported imported = importGrid(grid); imported.reading.endsFrom == EndsFrom::gaps)
            return imported;
    grid.start = grid.start.value_or(Square(0));
    if (grid.goals.empty())
        grid.goals = middleSquares(grid.squares);
    Imported imported = importGrid(grid);
    imported.reading.endsFrom = marked ? EndsFrom::marks : EndsFrom::convention;
    return imported;
}

std::optional<Contradiction> findContradiction(const WallGrid& grid) {
    for (std::size_t slot = 0; slot < grid.walls.size(); ++slot) {
        const Square at = grid.squareAt(slot);
        for (const int side : {north, east, south, west}) {
            const Square next = at + compass[side];
            if (grid.has(next) && !grid.hasWall(at, side) && grid.hasWall(next, oppositeSide(side)))
                return Contradiction{
                    at, side,
                    say("contest.one-sided-wall"_id,
                        "cell ({}, {}) has no wall to the {}, but cell ({}, {}) has one to the {}", at.x,
                        at.y, term(compassNames[side]), next.x, next.y,
                        term(compassNames[oppositeSide(side)]))};
        }
    }
    return std::nullopt;
}

Exported contestExport(const Level& level, const WallGrid& grid, std::string bytes, bool hasMarks) {
    Exported exported = gridExport(level, std::move(bytes));
    if (!grid.squares.present.empty())
        exported.warnings.push_back(
            say("contest.whole-rectangle"_id,
                "this format holds a whole rectangle, so absent squares become sealed cells"));
    if (!hasMarks &&
        (grid.start != Square(0) || !std::ranges::is_permutation(grid.goals, middleSquares(grid.squares))))
        exported.warnings.push_back(
            say("contest.no-marks"_id,
                "this format has no marks: the start becomes the bottom left cell, and the goal the middle"));
    return exported;
}

} // namespace roulis
