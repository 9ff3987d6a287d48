#include "app/reading/lattice/picture_ends.h"

namespace roulis {

namespace {

/// Beside a maze that has gaps, a mark that is near none of them is only decoration, and means no cell.
CellId cellMeantBy(Vec2 mark, const CellGraph& graph, const std::vector<EdgeId>& gaps,
                   const std::vector<Vec2>& middles, const std::function<Vec2(Vec2)>& toPicture) {
    const auto nearest =
        std::ranges::min_element(middles, {}, [&](Vec2 middle) { return lengthSquared(middle - mark); });
    const auto cell = static_cast<CellId>(nearest - middles.begin());
    const double size =
        distance(*nearest, toPicture(graph.vertex(graph.corner(cell, graph.borders(cell)[0]))));
    const double away = distance(*nearest, mark);
    if (away <= size || gaps.empty())
        return cell;
    // An arrow outside the maze means the gap that it is near, though another cell may be nearer.
    const auto awayFrom = [&](EdgeId gap) { return distance(middles[index(graph.edge(gap).left)], mark); };
    if (const EdgeId gap = std::ranges::min(gaps, {}, awayFrom); awayFrom(gap) < away + 1.5 * size)
        return graph.edge(gap).left;
    return away > 1.25 * size ? outside : cell;
}

} // namespace

PictureAttempt withPictureEnds(Maze maze, std::vector<EdgeId> gaps, const PictureMarks& marks,
                               const std::function<Vec2(Vec2)>& toPicture) {
    const CellGraph& graph = maze.graph();
    std::vector<Vec2> middles;
    for (const CellId cell : graph.cells())
        middles.push_back(toPicture(graph.anchor(cell)));
    const auto cellsOf = [&](const std::vector<Vec2>& places) {
        std::vector<CellId> cells;
        for (const Vec2 place : places)
            if (const CellId cell = cellMeantBy(place, graph, gaps, middles, toPicture); cell != outside)
                cells.push_back(cell);
        return cells;
    };
    FoundEnds ends{.goals = cellsOf(marks.goals), .unnamed = cellsOf(marks.unnamed)};
    if (const std::vector<CellId> starts = marks.start ? cellsOf({*marks.start}) : std::vector<CellId>();
        !starts.empty())
        ends.start = starts.front();
    const bool namedByColour = ends.start && !ends.goals.empty();
    const std::vector<CellId> hints = cellsOf(marks.hints);
    ends.gaps = std::move(gaps);
    // A gap beside a marked end is the way in or out, and nothing to warn of.
    if (namedByColour)
        std::erase_if(ends.gaps, [&](EdgeId gap) {
            return graph.edge(gap).left == ends.start ||
                   std::ranges::count(ends.goals, graph.edge(gap).left) > 0;
        });
    PictureAttempt attempt{importMaze(maze, ends)};
    if (attempt.imported.reading.endsFrom == EndsFrom::chosen && !hints.empty()) {
        ends.unnamed = hints;
        attempt.imported = importMaze(std::move(maze), ends);
    }
    Level& level = attempt.imported.level;
    if (level.goals.size() == 1) {
        const EndOrder order = orderOfEnds(marks.labels, middles[index(level.start)],
                                           middles[index(level.goals[0])], namedByColour);
        if (order == EndOrder::reversed)
            std::swap(level.start, level.goals[0]);
        if (order == EndOrder::unclear && attempt.imported.reading.endsFrom != EndsFrom::chosen)
            attempt.imported.warnings.push_back(endsMayBeSwapped());
    }
    addRemarksOnMarks(attempt.imported, marks);
    return attempt;
}

void addRemarksOnMarks(Imported& imported, const PictureMarks& marks) {
    if (marks.isCovered)
        imported.warnings.push_back(mazeCovered());
    if (marks.tooMany && imported.reading.endsFrom != EndsFrom::gaps)
        imported.warnings.push_back(say("reading.many-marks"_id,
                                        "the picture has too many coloured marks to tell which are the ends; "
                                        "--start and --goal place them"));
}

} // namespace roulis
