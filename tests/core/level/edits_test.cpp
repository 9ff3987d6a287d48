#include "core/level/making/edits.h"
#include "core/level/reach/way.h"
#include "core/maze/generators/generators.h"
#include "core/maze/tilings/tilings.h"
#include "core/maze/usable_doors.h"
#include "tests/scenes/mazes.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using scenes::errorOf;
using scenes::generated;
using scenes::must;
using testing::ElementsAre;
using testing::HasSubstr;

/// A band across the board, which leaves the other cells in two groups.
CellSet middleBand(const CellGraph& graph) {
    CellSet band(graph.cellCount());
    for (const CellId cell : graph.cells())
        band.set(cell,
                 std::abs(graph.anchor(cell).x - graph.bounds().centre().x) < graph.bounds().size().x / 5);
    return band;
}

std::vector<CellId> cellList(std::initializer_list<std::uint32_t> numbers) {
    std::vector<CellId> cells;
    for (const std::uint32_t number : numbers)
        cells.push_back(CellId{number});
    return cells;
}

void expectOnlyChanged(const Level& before, const Level& after, const CellSet& cells, bool inside) {
    const std::vector<EdgeId> changed = (before.maze.doors() ^ after.maze.doors()).members();
    EXPECT_FALSE(changed.empty());
    for (const EdgeId id : changed) {
        EXPECT_EQ(cells.contains(before.graph().edge(id).left), inside);
        EXPECT_EQ(cells.contains(before.graph().edge(id).right), inside);
    }
    EXPECT_TRUE(scenes::isPerfect(after.maze));
    EXPECT_TRUE(after.edited);
}

TEST(Edits, RegeneratingKeepsTheOtherWallsAndThePerfectMaze) {
    for (const Tiling& tiling : tilings()) {
        const Level level = generated({std::string(tiling.name), 18, 16});
        const CellSet band = middleBand(level.graph());
        for (const Generator& generator : generators()) {
            SCOPED_TRACE(fmt::format("{} on {}", generator.name, tiling.name));
            const Growth growth{std::string(generator.name), 7};
            expectOnlyChanged(level, must(regenerateSelection(level, band, growth)), band, true);
            expectOnlyChanged(level, must(regenerateAround(level, band, growth)), band, false);
        }
    }
}

TEST(Edits, ALockedRegionThatIsSealedStaysSoAndTheUserIsTold) {
    const Level level = blankBoard(generated({.width = 10, .height = 4}), Blank::walled);
    Notices notices;
    const Level grown = must(regenerateAround(level, middleBand(level.graph()), {}, nullptr, &notices));
    EXPECT_EQ(grown.maze.doors().count(), 2 * 11);
    EXPECT_THAT(notices, ElementsAre(HasSubstr("unreachable")));
    Phrases phrases;
    must(regenerateAround(level, middleBand(level.graph()), {}, nullptr, phrases));
    ASSERT_EQ(scenes::inEnglish(phrases), notices);
    EXPECT_EQ(phrases[0].id(), "edit.sealed-cells");
    EXPECT_THAT(errorOf(regenerateSelection(level, CellSet(40), {})), HasSubstr("nothing to regenerate"));
}

TEST(Edits, ABlankBoardHasEveryInnerWallOrNone) {
    EXPECT_EQ(blankBoard(generated({}), Blank::open).maze.doors().count(), 2 * 8 * 7);
    EXPECT_EQ(blankBoard(generated({}), Blank::walled).maze.doors().count(), 0);
}

TEST(Edits, ADrawnPathBecomesTheOnlySolution) {
    for (const Tiling& tiling : tilings()) {
        const Level level = generated({std::string(tiling.name), 12, 10, "backtracker", 0, 0.5});
        const std::vector<CellId> path =
            solution(generated({std::string(tiling.name), 12, 10, "hunt-and-kill"}));
        for (const Generator& generator : generators()) {
            const Level grown = must(growAroundPath(level, path, {std::string(generator.name), 3, 0.5}));
            EXPECT_EQ(solution(grown), path) << generator.name << " on " << tiling.name;
            EXPECT_TRUE(scenes::isPerfect(grown.maze));
        }
    }
}

TEST(Edits, APathThatJumpsOrCrossesItselfIsRefused) {
    const Level level = generated({});
    EXPECT_THAT(errorOf(growAroundPath(level, cellList({0}), {})), HasSubstr("two cells"));
    EXPECT_THAT(errorOf(growAroundPath(level, cellList({0, 9}), {})), HasSubstr("cannot go from cell 0"));
    EXPECT_THAT(errorOf(growAroundPath(level, cellList({0, 1, 9, 8, 0}), {})), HasSubstr("crosses itself"));
}

TEST(Edits, DrawingFillsGapsAndRubsOutWhatItGoesBackOver) {
    const Level level = generated({});
    const EdgeSet usable = usableDoors(level.graph()).doors;
    std::vector<CellId> path;
    for (const CellId cell : cellList({0, 3, 3, 19}))
        extendPath(path, cell, level.graph(), usable);
    EXPECT_EQ(path, cellList({0, 1, 2, 3, 11, 19}));
    extendPath(path, CellId{2}, level.graph(), usable);
    EXPECT_EQ(path, cellList({0, 1, 2}));
}

} // namespace
} // namespace roulis
