#include "core/formats/engines/board_model.h"
#include "core/formats/sheets/sheet_print.h"
#include "core/level/model/walls.h"
#include "core/level/reach/way.h"
#include "core/maze/sheets.h"
#include "tests/core/formats/printed_toy.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/sheet_levels.h"
#include "tests/scenes/uneven_levels.h"

#include <gmock/gmock.h>

#include <numbers>

namespace roulis::toys {
namespace {

using scenes::inEnglish;
using scenes::must;
using testing::Contains;
using testing::HasSubstr;

/// The drum, and points all over the pin, which turns and slides with the sleeve.
class PinInBox {
public:
    PinInBox(const Level& level, const Pieces& pieces, Vec2 rest)
        : drum_(assemble({pieces[0]})), rest_(rest), round_(level.graph().sheets().pitch) {
        const FlooredSolid sleeve = assemble({pieces[1]});
        const auto radiusOf = [](Vec3 point) { return std::hypot(point.x, point.z); };
        double tipMm = infinity;
        for (const Vec3 vertex : sleeve.vertices)
            tipMm = std::min(tipMm, radiusOf(vertex) > 1 ? radiusOf(vertex) + 0.05 : infinity);
        const auto isTip = [&](Vec3 point) { return radiusOf(point) > 1 && radiusOf(point) < tipMm; };
        for (const Solid::Triangle& triangle : sleeve.triangles) {
            const Vec3 from = sleeve.vertices[triangle[0]];
            const Vec3 to = sleeve.vertices[triangle[2]];
            for (const double share : {0.0, 0.4, 0.8})
                if (isTip(from) && !isTip(to))
                    pin_.push_back(mix(from, to, share));
        }
    }

    std::size_t pointCount() const { return pin_.size(); }

    bool slides(const Segment& line, double gapMm) const {
        const Obstacles near =
            drum_.near(moved(pin_.front(), line.middle()), line.length() * toyCellMm + 1.5 * toyBallMm);
        const int steps = 1 + static_cast<int>(line.length() * toyCellMm / (2 * toyGapMm));
        return std::ranges::none_of(pin_, [&](Vec3 point) {
            std::vector<Vec3> path;
            for (int step = 0; step <= steps; ++step)
                path.push_back(moved(point, mix(line.from, line.to, 1.0 * step / steps)));
            const Obstacles few = near.along(path, gapMm);
            return std::ranges::any_of(path, [&](Vec3 place) { return few.touch(place, gapMm); });
        });
    }

private:
    Vec3 moved(Vec3 point, Vec2 place) const {
        const double angle = 2 * std::numbers::pi * (place.x - rest_.x) / round_;
        return {point.x * std::cos(angle) + point.z * std::sin(angle),
                point.y + (place.y - rest_.y) * toyCellMm,
                point.z * std::cos(angle) - point.x * std::sin(angle)};
    }

    Obstacles drum_;
    std::vector<Vec3> pin_;
    Vec2 rest_;
    double round_;
};

TEST(PuzzleBox, ThePinFollowsTheRouteOutWithItsClearanceAndCrossesNoWall) {
    for (std::uint64_t seed = 0; seed < toySeeds(3); ++seed) {
        SCOPED_TRACE(seed);
        Recipe recipe = scenes::sheetRecipe("cylinder", seed);
        recipe.height = 4;
        recipe.ends = "opposite";
        Level level = must(generateLevel(recipe));
        if (seed % 2 == 1)
            std::swap(level.start, level.goals.front());
        const CellGraph& graph = level.graph();
        if (const std::vector<CellId> route = findWay(level).cells; seed % 4 == 1 || seed % 4 == 2)
            level.items = {makeItem(ItemKind::hump, graph.anchor(route[route.size() / 2])),
                           makeItem(ItemKind::bowl, graph.anchor(route.back()))};
        const SheetPrint print = must(printSheets(level, {}));
        EXPECT_THAT(inEnglish(print.warnings), testing::IsEmpty());
        const PinInBox pin(level, print.pieces, startPoint(level));
        ASSERT_GT(pin.pointCount(), 40U);
        for (const LineRun& run : runsOf(findWay(level)))
            for (std::size_t at = 1; at < run.points.size(); ++at)
                ASSERT_TRUE(pin.slides({run.points[at - 1], run.points[at]}, toyGapMm)) << index(run.cell);
        const BoxEnds ends = must(findBoxEnds(level));
        EXPECT_TRUE(pin.slides({goalPoints(level).front(), ends.exit.back()}, toyGapMm));
        EXPECT_TRUE(pin.slides({ends.exit.back(), ends.exit.back() + Vec2(0, 2 * ends.upwards)}, toyGapMm));
        for (const EdgeId edge : graph.edges()) {
            const CellId cell = graph.edge(edge).left;
            if (level.maze.isOpen(edge) || level.isGoal(cell))
                continue;
            EXPECT_FALSE(pin.slides({graph.anchor(cell), graph.segment(edge).middle()}, toyGapMm));
        }
    }
}

/// This far above a point of a drum's plan, and then this far along its axis.
Vec3 onDrum(const CellGraph& graph, Vec2 point, double aboveMm, double alongMm = 0) {
    return inSpace(graph, CellId{0}, {point, aboveMm / toyCellMm}) * toyCellMm + Vec3(0, alongMm, 0);
}

TEST(PuzzleBox, ADrumHasItsReliefAcrossTheSeamAndABoxsLeansWithItsWalls) {
    Level level = must(generateLevel({.width = 12, .height = 4, .seed = 1, .surface = "cylinder"}));
    const CellGraph& graph = level.graph();
    for (const EdgeId edge : graph.edges())
        level.maze.setOpen(edge, graph.canOpen(edge));
    level.items = {makeItem(ItemKind::bowl, {0.3, 2}), makeItem(ItemKind::hump, {4, 2})};
    const SheetPrint print = must(printSheets(level, {}));
    const Obstacles cup(assemble({print.pieces[0]}));
    const MeshPart floor = partOfSurface(must(modelBoard(level, {}, 1)).surfaces.front());
    const Obstacles model(Solid{{floor.positions.begin(), floor.positions.end()}, floor.triangles});
    const double lean = 1.05 * must(findBoxEnds(level)).upwards;
    for (double x = 0.03; x < 12; x += 0.17) {
        const Vec2 point(x, 2.2);
        const auto bell = [&](double middle) {
            const double away = std::hypot(std::remainder(x - middle, 12), 0.2) / 1.5;
            return 1.5 * std::pow(std::max(1 - away * away, 0.0), 2);
        };
        const double liftMm = bell(4) - bell(0.3);
        EXPECT_TRUE(model.touch(onDrum(graph, point, liftMm), 0.03)) << x;
        EXPECT_TRUE(cup.touch(onDrum(graph, point, liftMm, lean * liftMm), 0.03)) << x;
        EXPECT_TRUE(cup.touch(onDrum(graph, point, -1.5 - 2), 0.03)) << "the cup is thicker by the bowl";
    }
    EXPECT_THAT(print.dimensions.english(), HasSubstr("31.2 mm across inside"));
    level.items[0].amount = 1.7;
    EXPECT_THAT(printSheets(level, {}).error().message, HasSubstr("no room for relief that is 17 mm deep"));
}

TEST(PuzzleBox, ADrumIsOpenAtAnOpenEdgeButABoxKeepsItsPinIn) {
    for (const std::uint64_t seed : {0, 1, 3}) {
        Level level = bareSheetLevel("cylinder", seed);
        const CellGraph& graph = level.graph();
        const double walledMm = must(printSheets(level, {})).pieces[0].solid.volume();
        Random random(seed);
        scenes::openSomeEdges(level, 0.5, random);
        const SheetPrint print = must(printSheets(level, {}));
        EXPECT_EQ(print.pieces[0].solid.volume(), walledMm);
        EXPECT_THAT(inEnglish(print.warnings), Contains(HasSubstr("pin would leave its groove")));

        const BoardModel model = must(modelBoard(level, {}, 1));
        EXPECT_THAT(inEnglish(model.warnings), testing::IsEmpty());
        const MeshPart part = partOfSurface(model.surfaces.back());
        const Obstacles walls(Solid{{part.positions.begin(), part.positions.end()}, part.triangles});
        for (const EdgeId edge : graph.edges()) {
            if (!isRim(graph, edge))
                continue;
            const Vec2 middle = graph.segment(edge).middle();
            const Vec3 from = onDrum(graph, middle, 3);
            const Vec3 out(0, std::copysign(toyCellMm, middle.y - graph.bounds().centre().y), 0);
            EXPECT_NE(walls.near(from, 2 * toyCellMm).block(from, from + out, 1), Walls(level).isBrink(edge))
                << seed << ' ' << index(edge);
        }
    }
}

TEST(PuzzleBox, ABoxSaysWhatIsWrongWithItsEnds) {
    Level level = bareSheetLevel("cylinder", 0);
    // From the fourth row, the way out leads first to the fifth.
    level.maze = Maze(level.maze.sharedGraph());
    const std::array way{24, 32, 33, 25, 17, 9, 1, 0};
    for (std::size_t at = 1; at < way.size(); ++at)
        for (const Border border : level.graph().borders(CellId(way[at - 1])))
            if (border.across == CellId(way[at]))
                level.maze.setOpen(border.edge, true);
    level.start = CellId{24};
    EXPECT_THAT(inEnglish(must(printSheets(level, {})).warnings), Contains(HasSubstr("10 mm open")));
    level.goals = {CellId{25}};
    EXPECT_THAT(printSheets(level, {}).error().message, HasSubstr("put the goal on one rim"));
}

} // namespace
} // namespace roulis::toys
