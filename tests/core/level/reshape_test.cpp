#include "core/level/files/level_json.h"
#include "core/level/items/item_table.h"
#include "core/level/making/edits.h"
#include "core/level/making/reshape.h"
#include "core/maze/cut.h"
#include "core/maze/tilings/tilings.h"
#include "tests/scenes/mazes.h"

#include <gmock/gmock.h>

#include <map>

namespace roulis {
namespace {

using scenes::generated;
using scenes::must;
using testing::Contains;
using testing::HasSubstr;

struct Change {
    Vec2 middle;
    bool opened;
};

/// Among the inner edges that both levels have at the same place.
std::vector<Change> changedEdges(const Level& before, const Level& after) {
    const auto keyOf = [](const Level& level, EdgeId edge) {
        const Vec2 middle = glm::round(level.graph().segment(edge).middle() * 1237.0);
        return std::pair(middle.x, middle.y);
    };
    std::map<std::pair<double, double>, bool> open;
    for (const EdgeId edge : before.graph().edges())
        if (!before.graph().edge(edge).onOutline())
            open[keyOf(before, edge)] = before.maze.isOpen(edge);
    std::vector<Change> changed;
    for (const EdgeId edge : after.graph().edges())
        if (const auto old = open.find(keyOf(after, edge)); old != open.end() &&
                                                            !after.graph().edge(edge).onOutline() &&
                                                            old->second != after.maze.isOpen(edge))
            changed.push_back({after.graph().segment(edge).middle(), !old->second});
    return changed;
}

Level withHole(const Level& level, Vec2 centre, double radius, Notices* notices = nullptr) {
    const Canvas canvas = must(canvasOf(level));
    CellSet painted = canvas.present;
    for (const CellId cell : canvas.graph->cells())
        if (distance(canvas.graph->anchor(cell), centre) < radius)
            painted.erase(cell);
    return must(paintMask(level, canvas, painted, nullptr, notices));
}

TEST(Painting, RemovesCellsAndAddsThemBackAfterReopeningOnEveryTiling) {
    for (const Tiling& tiling : tilings()) {
        SCOPED_TRACE(tiling.name);
        const Level level = generated({std::string(tiling.name), 18, 18, "kruskal", 4});
        const Box bounds = level.graph().bounds();
        const Level holed = withHole(level, bounds.centre(), bounds.size().x / 7);
        EXPECT_LT(holed.graph().cellCount(), level.graph().cellCount());
        EXPECT_TRUE(scenes::isPerfect(holed.maze));
        for (const Change& edge : changedEdges(level, holed))
            EXPECT_TRUE(edge.opened && distance(edge.middle, bounds.centre()) < bounds.size().x / 3);
        EXPECT_EQ(generated(*holed.recipe).graph(), holed.graph());

        const Level reopened = must(parseLevel(levelJson(holed)));
        const Canvas canvas = must(canvasOf(reopened));
        const Level filled = must(paintMask(reopened, canvas, allCells(*canvas.graph)));
        EXPECT_EQ(filled.graph(), level.graph());
        EXPECT_EQ(filled.recipe, level.recipe);
        EXPECT_TRUE(scenes::isPerfect(filled.maze));
        EXPECT_TRUE(changedEdges(holed, filled).empty());
    }
}

TEST(Painting, CarriesTheEndsAndTheItemsOrSaysWhatBecameOfThem) {
    Level level = generated({});
    level.start = CellId{0};
    level.goals = {CellId{62}, CellId{63}};
    level.items = {makeItem(ItemKind{}, {0.5, 0.5}), makeItem(ItemKind{}, {4.5, 4.5})};
    Notices notices;
    const Level cut = withHole(level, {0.5, 0.5}, 0.1, &notices);
    EXPECT_EQ(cut.graph().anchor(cut.start), Vec2(1.5, 0.5));
    EXPECT_THAT(cut.goals, testing::ElementsAre(CellId{61}, CellId{62}));
    EXPECT_EQ(cut.items, std::vector{level.items[1]});
    EXPECT_THAT(notices, testing::AllOf(Contains(HasSubstr("start")), Contains(HasSubstr("items"))));
    EXPECT_TRUE(cut.edited);
}

TEST(Painting, AnImportedMazeGetsItsCellsBackToo) {
    for (const char* tiling : {"square", "hex"}) {
        Level level = generated({tiling});
        level.recipe.reset();
        const Level holed = must(parseLevel(levelJson(withHole(level, {4, 4}, 1.5))));
        EXPECT_EQ(*must(canvasOf(holed)).graph, level.graph());
    }
}

TEST(Painting, NeedsTwoCells) {
    const Level level = generated({});
    EXPECT_THAT(scenes::errorOf(paintMask(level, must(canvasOf(level)), CellSet(64))), HasSubstr("empty"));
}

TEST(Resizing, GrowingKeepsTheWallsAndShrinkingKeepsTheDoors) {
    for (const Tiling& tiling : tilings()) {
        SCOPED_TRACE(tiling.name);
        const Level level = generated({std::string(tiling.name), 14, 12, "prim", 2});
        for (const int side : {20, 9}) {
            const Level resized = must(resizeLevel(level, side, side));
            EXPECT_EQ(resized.graph(), generated(*resized.recipe).graph());
            EXPECT_EQ(std::ranges::count(distancesFrom(resized.maze, resized.start), unreachable), 0);
            if (tiling.usesSeed)
                continue; // The cells along its old outline change shape.
            EXPECT_TRUE(scenes::isPerfect(resized.maze));
            for (const Change& edge : changedEdges(level, resized))
                EXPECT_TRUE(side == 9 && edge.opened);
        }
    }
}

TEST(Resizing, LeavesSealedCellsSealedAndPaintedHolesInPlace) {
    const Level level = withHole(blankBoard(generated({}), Blank::walled), {2.5, 3.5}, 0.1);
    const Level smaller = must(resizeLevel(level, 5, 5));
    EXPECT_EQ(smaller.maze.doors().count(), 0);
    const Level larger = must(resizeLevel(level, 16, 16));
    EXPECT_EQ(larger.graph().cellCount(), 255);
    EXPECT_FALSE(larger.graph().grid()->has(2, 3));
    EXPECT_THAT(scenes::errorOf(resizeLevel(level, 0, 5)), HasSubstr("at least 1"));
}

} // namespace
} // namespace roulis
