#include "core/game/pilot/proof.h"
#include "core/level/files/level_json.h"
#include "core/level/making/generate.h"
#include "core/level/making/reseed.h"
#include "core/level/making/seed_search.h"
#include "core/level/model/walls.h"
#include "core/level/pictures/picture_maze.h"
#include "core/math/random.h"
#include "tests/scenes/grey_pictures.h"
#include "tests/scenes/mazes.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

#include <numeric>

namespace roulis {
namespace {

using scenes::painted;
using scenes::pictureRecipe;
using testing::HasSubstr;

double darkDisc(Vec2 place) {
    return distance(place, Vec2(0.5)) < 0.3 ? 0 : 1;
}

double midGrey(Vec2 /*place*/) {
    return 0.5;
}

/// A fine grid over a level, which knows each point's distance from the walls' faces.
struct FloorSurvey {
    double step;
    int width;
    int height;
    std::vector<double> room;

    FloorSurvey(const Level& level, double spacing)
        : step(spacing), width(static_cast<int>(level.graph().bounds().max.x / step)),
          height(static_cast<int>(level.graph().bounds().max.y / step)),
          room(std::size_t{1} * width * height, 1) {
        for (const WallCurve& wall : Walls(level).curves()) {
            const Box box = wall.curve.bounds().grown(wall.extra + 0.42);
            const glm::ivec2 low = glm::max(glm::ivec2(box.min / step), 0);
            const glm::ivec2 high = glm::min(glm::ivec2(box.max / step), {width - 1, height - 1});
            for (int y = low.y; y <= high.y; ++y)
                for (int x = low.x; x <= high.x; ++x)
                    room[y * width + x] =
                        std::min(room[y * width + x],
                                 distanceTo(wall.curve, (Vec2(x, y) + 0.5) * step) - wall.extra - 0.05);
        }
    }

    int at(Vec2 point) const {
        return static_cast<int>(point.y / step) * width + static_cast<int>(point.x / step);
    }
};

/// The points with ample room for the default marble that it cannot roll to from the start.
std::ptrdiff_t pointsOutOfReach(const Level& level) {
    FloorSurvey floor(level, 0.07);
    std::vector<int> pending{floor.at(startPoint(level))};
    while (!pending.empty()) {
        const int point = pending.back();
        pending.pop_back();
        if (std::exchange(floor.room[point], 0) >= 0.3)
            pending.insert(pending.end(), {point - 1, point + 1, point - floor.width, point + floor.width});
    }
    return std::ranges::count_if(floor.room, [](double room) { return room > 0.35; });
}

double correlationOf(const std::vector<double>& one, const std::vector<double>& other) {
    const auto covariance = [](const std::vector<double>& a, const std::vector<double>& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0) - std::reduce(a.begin(), a.end()) *
                                                                            std::reduce(b.begin(), b.end()) /
                                                                            static_cast<double>(a.size());
    };
    return covariance(one, other) / std::sqrt(covariance(one, one) * covariance(other, other));
}

/// Between the walls' ink and the picture's darkness, each averaged over tiles of three by three passages.
double likeness(const Level& level, double (*lightAt)(Vec2)) {
    const FloorSurvey floor(level, 0.11);
    const int tiles = level.recipe->width / 3;
    std::vector<double> ink(std::size_t{1} * tiles * tiles);
    std::vector<double> darkness(ink.size());
    std::vector<double> counts(ink.size());
    for (int y = 0; y < floor.height; ++y) {
        for (int x = 0; x < floor.width; ++x) {
            const int tile = y * tiles / floor.height * tiles + x * tiles / floor.width;
            ink[tile] += std::clamp(0.5 - floor.room[y * floor.width + x] / floor.step, 0.0, 1.0);
            darkness[tile] += 1 - lightAt(Vec2(x, y) / Vec2(floor.width, floor.height));
            ++counts[tile];
        }
    }
    for (std::size_t tile = 0; tile < ink.size(); ++tile) {
        ink[tile] /= counts[tile];
        darkness[tile] /= counts[tile];
    }
    return correlationOf(ink, darkness);
}

/// Of the walls whose middles lie where `counts(place)` says, with places from 0 to 1: their length, and the
/// mean of `value(wall, place)` along it.
template <class Test, class Value>
std::pair<double, double> alongWalls(const Level& level, Test counts, Value value) {
    double total = 0;
    double sum = 0;
    for (const WallCurve& wall : Walls(level).curves()) {
        if (const Vec2 place = wall.curve.middle() / level.graph().bounds().max;
            !wall.onOutline && counts(place)) {
            total += wall.curve.length();
            sum += wall.curve.length() * value(wall, place);
        }
    }
    return {total, sum / total};
}

double sineAcross(const WallCurve& wall, Vec2 way) {
    return std::abs(cross(normalize(wall.curve.to - wall.curve.from), normalize(way)));
}

TEST(PictureMaze, IsPerfectAndTheMarbleRollsEverywhereInIt) {
    Random random(5);
    const std::array pictures{painted(90, 90, scenes::stillLife), painted(1, 1, [](Vec2) { return 0.0; }),
                              painted(30, 20, [&](Vec2) { return random.below(2) * 1.0; }),
                              painted(8, 200, darkDisc)};
    for (const PictureStyle& style : pictureStyles()) {
        for (const GreyPicture& picture : pictures) {
            for (const int side : {fewestPassages, 11, 22}) {
                SCOPED_TRACE(
                    fmt::format("{} of {}x{} at {}", style.name, picture.width, picture.height, side));
                const Level level =
                    scenes::generated(pictureRecipe(picture, style.name, side, random.next()));
                EXPECT_TRUE(scenes::isPerfect(level.maze));
                EXPECT_EQ(pointsOutOfReach(level), 0);
                EXPECT_GE(distance(startPoint(level), goalPoints(level).at(0)), 1);
                EXPECT_GE(Walls(level).clearanceAt(level.goals[0], goalPoints(level)[0], 1), 0.4);
            }
        }
    }
}

TEST(PictureMaze, TheAutopilotFinishesASmallOne) {
    for (const PictureStyle& style : pictureStyles()) {
        const Proof proof =
            prove(scenes::generated(pictureRecipe(painted(60, 60, darkDisc), style.name, 12)));
        EXPECT_TRUE(proof.isFinished()) << style.name << ": " << proof.message;
    }
}

TEST(PictureMaze, BlurredAToneMazeIsItsPicture) {
    using Light = double (*)(Vec2);
    const Light faintRamp = [](Vec2 place) { return 0.5 + 0.15 * place.x; };
    for (const Light lightAt : {scenes::stillLife, darkDisc, faintRamp}) {
        const double found =
            likeness(scenes::generated(pictureRecipe(painted(200, 200, lightAt), "tone", 48)), lightAt);
        EXPECT_GE(found, 0.85);
        fmt::print("tone correlates by {:.3f}\n", found);
    }
}

TEST(PictureMaze, ToneSetsTheWallsCloserAndHeavierInTheDark) {
    const Level level = scenes::generated(
        pictureRecipe(painted(50, 50, [](Vec2 place) { return std::round(place.x); }), "tone", 40));
    const auto thickness = [](const WallCurve& wall, Vec2) { return 0.1 + 2 * wall.extra; };
    const auto [darkLength, darkWeight] =
        alongWalls(level, [](Vec2 place) { return place.x < 0.5; }, thickness);
    const auto [lightLength, lightWeight] =
        alongWalls(level, [](Vec2 place) { return place.x >= 0.5; }, thickness);
    EXPECT_GT(darkLength, 1.25 * lightLength);
    EXPECT_GT(darkWeight, 3 * lightWeight);
    EXPECT_NEAR((darkLength + lightLength) / level.graph().bounds().max.y, 40, 5) << "passages across";
}

TEST(PictureMaze, FlowRunsAlongTheContours) {
    const Vec2 centre(0.3, 0.6);
    const auto ripples = [&](Vec2 place) { return 0.5 + 0.5 * std::sin(30 * distance(place, centre)); };
    const Level level = scenes::generated(pictureRecipe(painted(200, 200, ripples), "flow", 40));
    const auto followsRing = [&](const WallCurve& wall, Vec2 place) {
        return sineAcross(wall, place - centre) > 0.97;
    };
    EXPECT_GT(alongWalls(level, [](Vec2) { return true; }, followsRing).second, 0.85);
}

TEST(PictureMaze, FlowHasVorticesWhereThePictureIsPlain) {
    const Level level = scenes::generated(pictureRecipe(painted(9, 9, midGrey), "flow", 40));
    std::vector<Vec2> eyes;
    for (const WallCurve& curl : Walls(level).curves()) {
        if (curl.curve.isStraight() || curl.curve.radius() > 2)
            continue;
        const Vec2 eye = curl.curve.centre() / level.graph().bounds().max;
        const auto isNear = [&](Vec2 place) { return distance(place, eye) < 0.09; };
        const auto goesRound = [&](const WallCurve& wall, Vec2 place) {
            return sineAcross(wall, place - eye);
        };
        if (std::ranges::none_of(eyes, isNear) && alongWalls(level, isNear, goesRound).second > 0.85)
            eyes.push_back(eye);
    }
    EXPECT_GE(eyes.size(), 5);
}

TEST(PictureMaze, RevealShowsItsShapeInTheSolutionAndNotBefore) {
    const auto ringAndDot = +[](Vec2 place) {
        const double away = distance(place, Vec2(0.5));
        return away < 0.12 || (away > 0.26 && away < 0.42) ? 0.2 : 0.9;
    };
    const Level level = scenes::generated(pictureRecipe(painted(200, 200, ringAndDot), "reveal", 60));
    std::vector<double> dark;
    std::vector<double> deadEnds;
    for (const CellId cell : level.graph().cells()) {
        dark.push_back(ringAndDot(level.graph().anchor(cell) / 60.0) < 0.5 ? 1 : 0);
        deadEnds.push_back(level.maze.doorCount(cell) == 1 ? 1 : 0);
    }
    std::vector<double> solution(dark.size());
    for (const CellId cell : doorRoute(level))
        solution[index(cell)] = 1;
    EXPECT_GT(correlationOf(solution, dark), 0.93);
    EXPECT_LT(std::abs(likeness(level, ringAndDot)), 0.15);
    EXPECT_LT(std::abs(correlationOf(deadEnds, dark)), 0.2);
    EXPECT_GT(distance(startPoint(level), goalPoints(level)[0]), 40);
}

TEST(PictureMaze, KeepsThePicturesProportionsWithinTheSize) {
    const auto sizeFor = [](int width, int height, std::string_view style) {
        return scenes::generated(pictureRecipe(painted(width, height, darkDisc), style, 21))
            .graph()
            .bounds()
            .size();
    };
    EXPECT_EQ(sizeFor(90, 30, "reveal"), Vec2(21, 7));
    const Vec2 tall = sizeFor(40, 60, "tone");
    EXPECT_NEAR(tall.y / tall.x, 1.5, 0.05);
}

TEST(PictureMaze, TheEndsFollowTheirRule) {
    Recipe recipe = pictureRecipe(painted(60, 60, darkDisc), "flow", 24);
    recipe.ends = "opposite";
    const Level across = scenes::generated(recipe);
    EXPECT_GT(goalPoints(across)[0].x - startPoint(across).x, 0.8 * across.graph().bounds().size().x);
    recipe.ends = "centre";
    EXPECT_LT(distance(goalPoints(scenes::generated(recipe))[0], across.graph().bounds().centre()), 5);
}

TEST(PictureMaze, ItsFileKeepsThePictureForAnotherSeed) {
    for (const PictureStyle& style : pictureStyles()) {
        Recipe recipe = pictureRecipe(painted(31, 24, scenes::stillLife), style.name, 14);
        const Level level = scenes::generated(recipe);
        const Level read = scenes::must(parseLevel(levelJson(level)));
        EXPECT_EQ(read, level);
        recipe.seed = 9;
        const Level other = scenes::must(reseeded(read, 9));
        EXPECT_EQ(other.maze, scenes::generated(recipe).maze);
        EXPECT_NE(other.maze, level.maze);
    }
}

TEST(PictureMaze, RefusesWhatItCannotMake) {
    const GreyPicture disc = painted(20, 20, darkDisc);
    const auto refusal = [](const Recipe& recipe) {
        const Result<Level> level = generateLevel(recipe);
        return level ? "" : level.error().message;
    };
    EXPECT_THAT(refusal(pictureRecipe(disc, "tome", 20)), HasSubstr("tone"));
    EXPECT_THAT(refusal(pictureRecipe(disc, "tone", 5)), HasSubstr("from 6 to 200 passages"));
    EXPECT_THAT(refusal(pictureRecipe(disc, "flow", 201)), HasSubstr("from 6 to 200 passages"));
    EXPECT_THAT(refusal(pictureRecipe({3, 3, {0, 0}}, "tone", 20)), HasSubstr("a grey for each"));
    EXPECT_THAT(refusal(pictureRecipe(painted(4, 4, [](Vec2) { return 1.0; }), "reveal", 20)),
                HasSubstr("no dark shape"));
    EXPECT_FALSE(SeedSearch(pictureRecipe(disc, "tone", 8), {}, DifficultyRange{}).next());

    std::string file = levelJson(scenes::generated(pictureRecipe(disc, "reveal", 8)));
    file.replace(file.find("ffffffff"), 2, "f?");
    const Result<Level> damaged = parseLevel(file);
    ASSERT_FALSE(damaged);
    EXPECT_THAT(damaged.error().message, HasSubstr("two hexadecimal digits"));
}

TEST(PictureMaze, CanBeCancelled) {
    Progress progress;
    progress.cancel();
    for (const PictureStyle& style : pictureStyles())
        EXPECT_FALSE(generateLevel(pictureRecipe(painted(20, 20, darkDisc), style.name, 10), {}, &progress));
}

} // namespace
} // namespace roulis
