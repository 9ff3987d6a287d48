#include "app/reading/lattice/picture_ends.h"

namespace roulis {

PictureAttempt withPictureEnds(Maze maze, std::vector<EdgeId> gaps, const PictureMarks& marks,
                               const std::function<Vec2(Vec2)>& toPicture) {
    const CellGraph& graph = maze.graph();
    std::vector<Vec2> middles;
    for (const CellId cell : graph.cells())
        middles.push_back(toPicture(graph.anchor(cell)));
    const auto cellOf = [&](Vec2 mark) {
        const auto nearest =
            std::ranges::min_element(middles, {}, [&](Vec2 middle) { return lengthSquared(middle - mark); });
        const auto cell = static_cast<CellId>(nearest - middles.begin());
        // An arrow outside the maze means the gap that it is near, though another cell may be nearer.
        const double size =
            distance(*nearest, toPicture(graph.vertex(graph.corner(cell, graph.borders(cell)[0]))));
        const double away = distance(*nearest, mark);
        for (const EdgeId gap : gaps)
            if (away > size && distance(middles[index(graph.edge(gap).left)], mark) < away + 1.5 * size)
                return graph.edge(gap).left;
        return cell;
    };
    const auto cellsOf = [&](const std::vector<Vec2>& places) {
        std::vector<CellId> cells(places.size());
        std::ranges::transform(places, cells.begin(), cellOf);
        return cells;
    };
    FoundEnds ends{.goals = cellsOf(marks.goals), .unnamed = cellsOf(marks.unnamed)};
    if (marks.start)
        ends.start = cellOf(*marks.start);
    const std::vector<CellId> hints = cellsOf(marks.hints);
    ends.gaps = std::move(gaps);
    // A gap beside a marked end is the way in or out, and nothing to warn of.
    if (ends.start)
        std::erase_if(ends.gaps, [&](EdgeId gap) {
            return graph.edge(gap).left == ends.start ||
                   std::ranges::count(ends.goals, graph.edge(gap).left) > 0;
        });
    PictureAttempt attempt{importMaze(maze, ends)};
    if (attempt.imported.reading.endsFrom == EndsFrom::chosen && !hints.empty()) {
        ends.unnamed = hints;
        attempt.imported = importMaze(std::move(maze), ends);
    }
    if (marks.tooMany && attempt.imported.reading.endsFrom != EndsFrom::gaps)
        attempt.imported.warnings.push_back(tooManyMarks());
    return attempt;
}

Phrase tooManyMarks() {
    return say("reading.many-marks"_id, "the picture has too many coloured marks to tell which are the ends; "
                                        "--start and --goal place them");
}

} // namespace roulis
