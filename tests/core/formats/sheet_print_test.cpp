#include "core/formats/engines/board_model.h"
#include "core/formats/engines/markers.h"
#include "core/formats/formats.h"
#include "core/formats/sheets/sheet_print.h"
#include "core/level/reach/way.h"
#include "core/maze/sheets.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/sheet_levels.h"

#include <gmock/gmock.h>

#include <cstdlib>
#include <numbers>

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

    Obstacles near(Vec3 point, double reach) const {
        Obstacles few(Solid{});
        std::ranges::copy_if(faces_, std::back_inserter(few.faces_),
                             [&](const Face& face) { return face.isNear(point, reach); });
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
        const double tipMm = round_ * toyCellMm / (2 * std::numbers::pi) + 0.3;
        const auto isTip = [&](Vec3 point) { return radiusOf(point) > 0 && radiusOf(point) < tipMm; };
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
        for (int step = 0; step <= steps; ++step) {
            const Vec2 place = mix(line.from, line.to, 1.0 * step / steps);
            if (std::ranges::any_of(pin_, [&](Vec3 point) { return near.touch(moved(point, place), gapMm); }))
                return false;
        }
        return true;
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
    for (std::uint64_t seed = 0; seed < toySeeds(2); ++seed) {
        SCOPED_TRACE(seed);
        Recipe recipe = scenes::sheetRecipe("cylinder", seed);
        recipe.height = 4;
        recipe.ends = "opposite";
        Level level = must(generateLevel(recipe));
        if (seed % 2 == 1)
            std::swap(level.start, level.goals.front());
        const CellGraph& graph = level.graph();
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
