#include "core/formats/engines/board_model.h"
#include "core/formats/engines/markers.h"
#include "core/formats/formats.h"
#include "core/formats/sheets/sheet_print.h"
#include "core/level/model/walls.h"
#include "core/level/reach/way.h"
#include "core/maze/sheets.h"
#include "core/maze/weave.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/sheet_levels.h"
#include "tests/scenes/uneven_levels.h"

#include <gmock/gmock.h>

#include <cstdlib>
#include <numbers>
#include <tuple>

namespace roulis {
namespace {

using scenes::inEnglish;
using scenes::must;
using testing::Contains;
using testing::HasSubstr;

constexpr double toyCellMm = 10;
constexpr double toyBallMm = 6;
/// Half of the usual clearance, less what the flat sides of a curve take.
constexpr double toyGapMm = 0.22;

using Corners = std::array<Vec3, 3>;

double distanceToTriangle(const Corners& corners, Vec3 point) {
    const Vec3 normal = normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    double toSides = infinity;
    bool isOver = true;
    for (int at = 0; at < 3; ++at) {
        const Vec3 side = corners[(at + 1) % 3] - corners[at];
        const Vec3 offset = point - corners[at];
        isOver = isOver && dot(glm::cross(side, offset), normal) >= 0;
        toSides = std::min(toSides,
                           length(offset - side * std::clamp(dot(offset, side) / dot(side, side), 0.0, 1.0)));
    }
    return isOver ? std::abs(dot(point - corners[0], normal)) : toSides;
}

/// Triangles with the boxes round them, so that most need not be measured.
class Obstacles {
public:
    explicit Obstacles(const Solid& solid) {
        for (const Solid::Triangle& triangle : solid.triangles) {
            const Corners corners{solid.vertices[triangle[0]], solid.vertices[triangle[1]],
                                  solid.vertices[triangle[2]]};
            faces_.push_back({corners, min(corners[0], min(corners[1], corners[2])),
                              max(corners[0], max(corners[1], corners[2]))});
        }
    }

    Obstacles near(Vec3 point, double reach) const { return along({point}, reach); }

    Obstacles along(const std::vector<Vec3>& path, double reach) const {
        Vec3 least(infinity);
        Vec3 most(-infinity);
        for (const Vec3 point : path) {
            least = min(least, point - reach);
            most = max(most, point + reach);
        }
        Obstacles few(Solid{});
        for (const Face& face : faces_)
            if (most.y > face.least.y && least.y < face.most.y && most.x > face.least.x &&
                least.x < face.most.x && most.z > face.least.z && least.z < face.most.z)
                few.faces_.push_back(face);
        return few;
    }

    bool touch(Vec3 centre, double radius) const {
        return std::ranges::any_of(faces_, [&](const Face& face) {
            return face.isNear(centre, radius) && distanceToTriangle(face.corners, centre) < radius;
        });
    }

    bool block(Vec3 from, Vec3 to, double radius) const {
        for (int step = 0; step <= 20; ++step)
            if (touch(mix(from, to, step / 20.0), radius))
                return true;
        return false;
    }

private:
    struct Face {
        Corners corners;
        Vec3 least;
        Vec3 most;

        bool isNear(Vec3 at, double reach) const {
            return at.x > least.x - reach && at.x < most.x + reach && at.y > least.y - reach &&
                   at.y < most.y + reach && at.z > least.z - reach && at.z < most.z + reach;
        }
    };

    std::vector<Face> faces_;
};

/// Rolls a ball through the assembled toy, as low as it will go. It cannot jump.
class BallInToy {
public:
    BallInToy(const Level& level, const Pieces& pieces)
        : level_(level), pieces_(pieces), toy_(assemble(pieces)) {}

    /// Of a ball that rests on the cell's sheet, whatever bridge is there.
    Vec3 centreOver(CellId cell, Vec2 point) const {
        const CellGraph& graph = level_.graph();
        if (graph.form() == BoardForm::cube)
            return inSpace(graph, cell, {point, restingMm / toyCellMm}) * toyCellMm;
        const int floor = floorAt(graph, point);
        return {(point - sheetOrigin(graph, floor)) * toyCellMm,
                pieces_[floor].place.position.z - pieces_[0].place.position.z + restingMm};
    }

    testing::AssertionResult follows(const Way& way) {
        std::optional<Vec3> last;
        for (const LineRun& run : runsOf(way)) {
            const Vec3 first = centreOver(run.cell, run.points.front());
            if (last && distance(*last, first) > 1e-3 && !crosses(*last, first, run))
                return testing::AssertionFailure() << "cannot enter cell " << index(run.cell);
            for (std::size_t at = 1; at < run.points.size(); ++at)
                if (!rolls(centreOver(run.cell, run.points[at - 1]), centreOver(run.cell, run.points[at]),
                           run.cell))
                    return testing::AssertionFailure() << "stuck in cell " << index(run.cell);
            last = centreOver(run.cell, run.points.back());
        }
        return testing::AssertionSuccess();
    }

    const Obstacles& toy() const { return toy_; }

    static constexpr double radiusMm = toyBallMm / 2 + toyGapMm;
    static constexpr double restingMm = toyBallMm / 2 + 0.25;

private:
    /// Round the edge of a cube, or through a hole to another floor.
    bool crosses(Vec3 from, Vec3 to, const LineRun& run) const {
        const Obstacles near = toy_.near(to, 3 * toyCellMm);
        if (level_.graph().form() != BoardForm::cube)
            return !near.block(from, to, radiusMm);
        const Vec3 edge = inSpace(level_.graph(), run.cell, {run.points.front(), 0}) * toyCellMm;
        for (int step = 0; step <= 10; ++step)
            if (near.touch(edge + normalize(mix(from, to, step / 10.0) - edge) * restingMm, radiusMm))
                return false;
        return true;
    }

    bool rolls(Vec3 from, Vec3 to, CellId cell) {
        constexpr double strideMm = 0.5;
        const Obstacles near =
            toy_.near((from + to) / 2.0 + Vec3(0, 0, riseMm_), distance(from, to) + 2 * radiusMm);
        const int steps = 1 + static_cast<int>(distance(from, to) / strideMm);
        const double mostMm = level_.graph().form() == BoardForm::weave ? strideMm : 0;
        for (int step = 1; step <= steps; ++step) {
            const double highest = riseMm_ + mostMm;
            for (riseMm_ = std::max(0.0, riseMm_ - mostMm);
                 near.touch(mix(from, to, 1.0 * step / steps) + Vec3(0, 0, riseMm_), radiusMm);
                 riseMm_ += 0.02)
                if (riseMm_ >= highest)
                    return false;
        }
        return !isUnderBridge(level_.graph(), cell) || riseMm_ < 1;
    }

    const Level& level_;
    const Pieces& pieces_;
    Obstacles toy_;
    double riseMm_ = 0;
};

/// Of the faces that look down more steeply than 45 degrees, and are higher than a shallow engraving.
double unsupportedAreaMm(const Solid& solid) {
    double area = 0;
    for (const Solid::Triangle& triangle : solid.triangles) {
        const Vec3 normal = solid.areaNormal(triangle);
        const bool isHigh =
            std::ranges::any_of(triangle, [&](std::uint32_t at) { return solid.vertices[at].z > 0.41; });
        area += isHigh && normalize(normal).z < -0.72 ? length(normal) / 2 : 0;
    }
    return area;
}

std::uint64_t toySeeds(std::uint64_t usual) {
    const char* const sweep = std::getenv("ROULIS_SWEEP");
    return sweep != nullptr ? std::strtoull(sweep, nullptr, 10) : usual;
}

/// A puzzle box needs an end on a rim.
Level toyLevel(std::string_view form, std::uint64_t seed) {
    Level level = scenes::sheetLevel(form, seed);
    if (form == "cylinder")
        level.goals = {CellId{0}};
    return level;
}

Level bareSheetLevel(std::string_view form, std::uint64_t seed) {
    Level level = toyLevel(form, seed);
    level.items.clear();
    return level;
}

TEST(SheetPrint, EveryPieceIsClosedStandsApartOnTheBedAndNeedsNoSupport) {
    for (const std::string_view form : scenes::sheetForms) {
        for (std::uint64_t seed = 0; seed < toySeeds(4); ++seed) {
            SCOPED_TRACE(fmt::format("{} {}", form, seed));
            const Result<SheetPrint> print =
                printSheets(toyLevel(form, seed),
                            {.cellMm = 9 + 1.37 * static_cast<double>(seed % 11), .lid = seed % 4 > 1});
            ASSERT_TRUE(print) << print.error().message;
            std::vector<Box> taken;
            for (const Piece& piece : print->pieces) {
                EXPECT_TRUE(checkSolid(piece.solid)) << piece.name;
                EXPECT_LT(unsupportedAreaMm(piece.solid), 0.01) << piece.name;
                const auto [least, most] = piece.solid.bounds();
                EXPECT_EQ(least.z, 0) << piece.name;
                const Box box{least, most};
                EXPECT_TRUE(
                    std::ranges::none_of(taken, [&](const Box& other) { return other.overlaps(box); }));
                taken.push_back(box);
            }
        }
    }
}

TEST(SheetPrint, SlantedBridgesCurvedTraysAndJaggedSeamsAreSoundToo) {
    for (const Recipe& recipe :
         {Recipe{.tiling = "rhombille", .width = 10, .height = 9, .seed = 18, .weave = 1},
          Recipe{.width = 10, .height = 10, .seed = 2, .shape = "star", .outline = "smooth", .floors = 2},
          Recipe{.tiling = "truncated-hex",
                 .width = 6,
                 .height = 5,
                 .seed = 32,
                 .ends = "opposite",
                 .surface = "cylinder"}}) {
        const Level level = must(generateLevel(recipe));
        const Pieces pieces = must(printSheets(level, {})).pieces;
        for (const Piece& piece : pieces)
            EXPECT_LT(unsupportedAreaMm(piece.solid), 0.01) << recipe.tiling << piece.name;
        EXPECT_TRUE(recipe.weave == 0 || BallInToy(level, pieces).follows(findWay(level))) << recipe.tiling;
    }
}

TEST(SheetPrint, AModelHasAFloorUnderEachMarker) {
    for (const std::string_view form : scenes::sheetForms) {
        const Level level = bareSheetLevel(form, 2);
        const BoardModel model = must(modelBoard(level, {}, 1));
        const MeshPart floor = partOfSurface(model.surfaces.front());
        const Obstacles ground(Solid{{floor.positions.begin(), floor.positions.end()}, floor.triangles});
        for (const Marker& marker : markersOf(level)) {
            const Vec3 centre = marker.pose.apply({0, 0, 0.3}) * toyCellMm;
            const bool isHole = marker.kind == "drop" || marker.kind == "lift";
            EXPECT_NE(ground.touch(centre, 4), isHole) << form << marker.name;
            EXPECT_FALSE(ground.touch(centre, 2.95)) << form << marker.name;
        }
    }
}

TEST(SheetPrint, TheMarbleRollsTheRouteWithItsClearance) {
    for (const std::string_view form : {"weave", "floors", "cube"}) {
        for (std::uint64_t seed = 0; seed < toySeeds(3); ++seed) {
            const Level level = bareSheetLevel(form, seed);
            const Pieces pieces = must(printSheets(level, {.lid = seed % 3 == 2})).pieces;
            EXPECT_TRUE(BallInToy(level, pieces).follows(findWay(level))) << form << seed;
        }
    }
}

TEST(SheetPrint, TheMarbleGoesOverAndUnderEveryBridge) {
    for (std::uint64_t seed = 0; seed < toySeeds(2); ++seed) {
        const Level level = bareSheetLevel("weave", seed);
        const Pieces pieces = must(printSheets(level, {})).pieces;
        BallInToy ball(level, pieces);
        for (const WeaveBridge& bridge : level.graph().sheets().bridges) {
            // From the start, so that the ball comes to each along the ground.
            for (const CellId cell : {bridge.deck, bridge.under}) {
                for (const Border border : level.graph().borders(cell)) {
                    if (!level.maze.isOpen(border.edge))
                        continue;
                    std::vector<CellId> route =
                        shortestRoute(level.maze, level.start, std::array{border.across});
                    const auto onGround = std::find_if(
                        route.rbegin() + std::min<std::ptrdiff_t>(3, std::ssize(route) - 1), route.rend() - 1,
                        [&](CellId at) { return bridgeAt(level.graph(), at) == nullptr; });
                    route.erase(route.begin(), onGround.base() - 1);
                    EXPECT_TRUE(BallInToy(ball).follows({route, {}, routeRuns(level.maze, route)})) << seed;
                }
            }
        }
    }
}

TEST(SheetPrint, WallsStopTheMarbleAndCoversKeepItIn) {
    for (const std::string_view form : {"floors", "cube"}) {
        const Level level = bareSheetLevel(form, 1);
        const CellGraph& graph = level.graph();
        const Pieces pieces = must(printSheets(level, {})).pieces;
        const BallInToy ball(level, pieces);
        for (const CellId cell : graph.cells()) {
            const Vec3 centre = ball.centreOver(cell, graph.anchor(cell));
            const Obstacles near = ball.toy().near(centre, 2 * toyCellMm);
            const Vec3 up = surfaceAt(graph, cell, graph.anchor(cell)).rotation * Vec3(0, 0, 1);
            const bool isUnderHole = std::ranges::count(level.maze.links(), cell, &FloorLink::lower) > 0;
            EXPECT_NE(near.touch(centre + up, toyBallMm / 2), isUnderHole) << form << index(cell);
            for (const Border border : graph.borders(cell))
                EXPECT_NE(near.touch(ball.centreOver(cell, graph.segment(border.edge, cell).middle()),
                                     toyBallMm / 2),
                          level.maze.isOpen(border.edge));
        }
    }
}

TEST(SheetPrint, PegsGoIntoTheTrayAboveAndStopItSliding) {
    const Pieces pieces = must(printSheets(bareSheetLevel("floors", 1), {})).pieces;
    for (std::size_t floor = 0; floor + 1 < pieces.size(); ++floor) {
        const FlooredSolid tray = assemble({pieces[floor]});
        const Obstacles above(assemble({pieces[floor + 1]}));
        const double topMm = tray.bounds().second.z;
        EXPECT_NEAR(topMm - pieces[floor + 1].place.position.z, 2, 1e-4);
        int holding = 0;
        for (const Vec3 vertex : tray.vertices) {
            if (vertex.z < topMm)
                continue;
            EXPECT_FALSE(above.touch(vertex, 0.17));
            holding += above.touch(vertex, 0.23) ? 1 : 0;
        }
        EXPECT_GT(holding, 30);
    }
}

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

TEST(SheetPrint, ThePinFollowsTheRouteOutWithItsClearanceAndCrossesNoWall) {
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

TEST(SheetPrint, ADrumHasItsReliefAcrossTheSeamAndABoxsLeansWithItsWalls) {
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

TEST(SheetPrint, PiecesWithReliefAndOpenEdgesAreSoundAndNeedNoSupport) {
    for (std::uint64_t seed = 0; seed < 5 * toySeeds(2); ++seed) {
        Level level = scenes::unevenLevel(seed);
        if (level.graph().isFlat())
            continue;
        SCOPED_TRACE(seed);
        if (level.graph().form() == BoardForm::cylinder)
            for (Item& item : level.items) // Steeper than a printer could overhang.
                std::tie(item.radius, item.amount) = std::pair(0.4, 0.3);
        const ExportOptions options{.cellMm = 9 + 1.37 * static_cast<double>(seed % 11), .lid = seed % 4 > 1};
        const Result<BoardModel> model = modelBoard(level, options, 1);
        EXPECT_TRUE(model) << model.error().message;
        if (level.graph().form() == BoardForm::weave) { // Relief tilts the roofs of its tunnels.
            EXPECT_TRUE(printSheets(level, options));
            level.items.clear();
        }
        const Result<SheetPrint> print = printSheets(level, options);
        ASSERT_TRUE(print) << print.error().message;
        for (const Piece& piece : print->pieces)
            EXPECT_LT(unsupportedAreaMm(piece.solid), 0.01) << piece.name;
    }
}

/// Whether a ball that rests in the cell of an outer edge can be pushed straight out over it.
bool rollsOff(const Level& level, const BallInToy& ball, EdgeId edge) {
    const CellId cell = level.graph().edge(edge).left;
    const Segment line = level.graph().segment(edge);
    const Vec2 inwards = leftOf(normalize(line.to - line.from));
    const Vec3 from = ball.centreOver(cell, line.middle()) + Vec3(inwards, 0);
    return !ball.toy()
                .near(from, 3 * toyCellMm)
                .block(from, from - Vec3(inwards, 0) * (1.5 * toyCellMm), toyBallMm / 2);
}

TEST(SheetPrint, TheMarbleRollsOffEachOpenEdgeOfATrayOrAWeaveAndOffNoOther) {
    for (const std::string_view form : {"weave", "floors"}) {
        Level level = bareSheetLevel(form, 0);
        Random random(3);
        scenes::openSomeEdges(level, 0.15, random);
        const Exported exported = must(exportLevel(coreFormats(), stlFormat, level, {.bedMm = {400, 400}}));
        EXPECT_THAT(inEnglish(exported.warnings), testing::Each(HasSubstr("between two bridges")));
        const Pieces pieces = must(printSheets(level, {.lid = true})).pieces;
        const BallInToy ball(level, pieces);
        ASSERT_GT(Walls(level).brinks().size(), 3U);
        for (const EdgeId edge : level.graph().edges())
            EXPECT_TRUE(!isRim(level.graph(), edge) ||
                        rollsOff(level, ball, edge) == Walls(level).isBrink(edge))
                << form << index(edge);
    }
}

TEST(SheetPrint, TraysThatAreOpenAllRoundKeepPostsForTheirScrewsAndPegs) {
    Level level = bareSheetLevel("floors", 0);
    const SheetPrint walled = must(printSheets(level, {}));
    Random random(1);
    scenes::openSomeEdges(level, 1, random);
    const SheetPrint open = must(printSheets(level, {}));
    EXPECT_EQ(open.dimensions.english(), walled.dimensions.english());
    EXPECT_EQ(open.pieces[0].solid.size().z, walled.pieces[0].solid.size().z);
    EXPECT_LT(open.pieces[0].solid.volume(), 0.7 * walled.pieces[0].solid.volume());
}

TEST(SheetPrint, ABridgeLosesAnOpenRailUnlessAnotherSharesIt) {
    for (const std::uint64_t seed : {0, 1, 2}) {
        Level level = bareSheetLevel("weave", seed);
        const CellGraph& graph = level.graph();
        const auto railOf = [&](const WeaveBridge& bridge, int side) {
            return graph.borders(bridge.deck)[1 + 2 * side].edge;
        };
        for (const WeaveBridge& bridge : graph.sheets().bridges)
            level.openEdges = level.openEdges.with(graph.segment(railOf(bridge, 0)).middle(), true);
        const SheetPrint print = must(printSheets(level, {}));
        const BallInToy ball(level, print.pieces);
        EXPECT_TRUE(BallInToy(ball).follows(findWay(level))) << seed;
        const double crestMm = print.pieces[0].solid.size().z - 2 - level.parameters.wallHeight * toyCellMm;
        const std::vector<EdgeId> brinks = Walls(level).brinks();
        int shared = 0;
        for (const WeaveBridge& bridge : graph.sheets().bridges) {
            for (const int side : {0, 1}) {
                const auto count = std::ranges::count_if(brinks, [&](EdgeId brink) {
                    return distance(graph.segment(brink).middle(),
                                    graph.segment(railOf(bridge, side)).middle()) < 0.01;
                });
                shared += count == 2 ? 1 : 0;
                const Vec3 overRail =
                    ball.centreOver(bridge.deck, graph.segment(railOf(bridge, side)).middle()) +
                    Vec3(0, 0, crestMm);
                EXPECT_EQ(ball.toy().touch(overRail, toyBallMm / 2), count != 1) << seed;
                EXPECT_TRUE(ball.toy().touch(overRail, toyBallMm / 2 + 0.3)) << "the deck is still there";
            }
        }
        EXPECT_THAT(inEnglish(print.warnings), testing::SizeIs(shared > 0 ? 1 : 0)) << seed;
    }
}

TEST(SheetPrint, TwoBridgesKeepTheRailBetweenThem) {
    Level level = must(generateLevel({.width = 7, .height = 7, .seed = 1}));
    const std::array sideBySide{WeaveBridge{CellId{17}, 1}, WeaveBridge{CellId{24}, 1}};
    level.maze = Maze(must(weaveBoard(level.maze.sharedGraph(), sideBySide)));
    for (const EdgeId door : crossingDoors(level.graph()))
        level.maze.setOpen(door, true);
    const double walledMm = must(printSheets(level, {})).pieces[0].solid.volume();
    level.openEdges = OpenEdges({{3.5, 3}});
    ASSERT_EQ(Walls(level).brinks().size(), 2U);
    const SheetPrint print = must(printSheets(level, {}));
    EXPECT_EQ(print.pieces[0].solid.volume(), walledMm);
    EXPECT_THAT(inEnglish(print.warnings), Contains(HasSubstr("from one bridge onto the other: 1")));
}

TEST(SheetPrint, ADrumIsOpenAtAnOpenEdgeButABoxKeepsItsPinIn) {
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

TEST(SheetPrint, ACubeHasNoEdgeThatCouldBeOpen) {
    Level level = bareSheetLevel("cube", 0);
    Random random(1);
    scenes::openSomeEdges(level, 1, random);
    EXPECT_TRUE(level.openEdges.empty());
}

TEST(SheetPrint, ABoxSaysWhatIsWrongWithItsEnds) {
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

TEST(SheetPrint, FilesHoldEveryPieceAndFlatOptionsAreRefused) {
    const Level cube = bareSheetLevel("cube", 0);
    const Exported stl = must(exportLevel(coreFormats(), stlFormat, cube, {}));
    EXPECT_EQ(stl.bytes.size(), 84 + 50 * assemble(must(printSheets(cube, {})).pieces).triangles.size());
    EXPECT_THAT(stl.dimensions.english(), HasSubstr("a cube of 37 mm, round a marble of 6 mm"));
    EXPECT_THAT(threeMfFormat.write(cube, {.multicolour = true}).error().message, HasSubstr("--multicolour"));
    EXPECT_THAT(stlFormat.write(cube, {.lid = true, .lidStyle = LidStyle::snap}).error().message,
                HasSubstr("--lid-style"));
    EXPECT_TRUE(stlFormat.write(cube, {.lidStyle = LidStyle::snap})) << "with no lid, its kind is no matter";
}

} // namespace
} // namespace roulis
