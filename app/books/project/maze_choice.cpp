#include "app/books/project/maze_choice.h"

#include "app/books/art/ornaments.h"
#include "app/books/project/chapter_kinds.h"
#include "app/books/project/level_sources.h"
#include "app/books/project/pagination.h"
#include "core/base/text.h"
#include "core/level/making/seed_search.h"
#include "core/level/pictures/picture_maze.h"
#include "core/level/reach/way.h"
#include "core/maze/difficulty.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace roulis {
namespace {

using Puzzles = std::vector<std::shared_ptr<const Puzzle>>;

/// From gentle to winding, so that some maze of any tiling comes near the wanted difficulty.
constexpr std::array mixedAlgorithmNames{"wilson", "growing-tree", "backtracker", "hunt-and-kill"};
/// Books with neighbouring seeds share no maze.
constexpr std::uint64_t seedsPerBook = 1'000'003;

std::vector<BookChapter> inChapters(const std::vector<ChapterShare>& shares, const Puzzles& puzzles) {
    std::vector<BookChapter> chapters;
    std::size_t at = 0;
    for (const ChapterShare& share : shares) {
        chapters.push_back({share.kind});
        for (int maze = 0; maze < share.mazes; ++maze, ++at)
            chapters.back().mazes.push_back(
                {puzzles[at], static_cast<int>(1 + mostStars * at / puzzles.size())});
    }
    return chapters;
}

Result<std::vector<BookChapter>> ownChapters(const BookOptions& options, std::vector<Level> levels,
                                             bool generated) {
    std::size_t cells = 0;
    Puzzles puzzles;
    for (Level& level : levels) {
        cells += level.graph().cellCount();
        puzzles.push_back(std::make_shared<const Puzzle>(std::move(level), generated));
    }
    if (const Result<void> checked = checkBookSize(puzzles.size(), cells); !checked)
        return checked.failure();
    const MazePlan own{.chapters = {std::string(ownChapterKind)}};
    return inChapters(shareOutMazes(options, own, static_cast<int>(puzzles.size())).value(), puzzles);
}

void addOnce(Phrases& warnings, const Phrases& notices) {
    for (const Phrase& notice : notices)
        if (std::ranges::count(warnings, notice.english(), &Phrase::english) == 0)
            warnings.push_back(notice);
}

std::optional<DifficultyRange> rangeOf(const MazePlan& plan) {
    const Result<DifficultyRange> range = parseDifficultyRange(plan.difficulty);
    return range ? std::optional(*range) : std::nullopt;
}

/// One recipe, with its seeds counting up.
Result<std::vector<BookChapter>> chooseSeries(const BookOptions& options, const MazePlan& plan, int count,
                                              Phrases& warnings, Progress* progress) {
    SeedSearch search(plan.recipe, plan.parameters, rangeOf(plan));
    Phrases notices;
    Result<std::vector<Level>> levels =
        differentMazes(count, [&] { return search.next(nullptr, notices); }, progress);
    if (!levels)
        return levels.failure();
    addOnce(warnings, notices);
    return ownChapters(options, inRisingDifficulty(std::move(*levels), warnings), true);
}

Result<std::vector<Illustration>> picturesFor(const BookOptions& options, const MazePlan& plan) {
    std::vector<Illustration> pictures;
    for (const std::string& path : plan.pictures) {
        Result<Illustration> picture = Illustration::load(path);
        if (!picture)
            return picture.failure();
        pictures.push_back(std::move(*picture));
    }
    if (pictures.empty())
        for (const std::string_view name : options.theme().subjects)
            pictures.push_back(Illustration::builtIn(name));
    return pictures;
}

/// Tries several seeds for each place in the book, and takes the maze that is nearest to a rising difficulty.
class RisingMazes {
public:
    struct Found {
        Recipe recipe;
        double difficulty = 0;
    };

    RisingMazes(const MazePlan& plan, int count)
        : plan_(plan), count_(count), seed_(plan.recipe.seed * seedsPerBook),
          firstDifficulty_(0.85 * usualDifficulty(0)), lastDifficulty_(1.15 * usualDifficulty(count - 1)) {}

    Recipe recipeAt(int place) const {
        const Vec2 size =
            glm::mix(Vec2(plan_.recipe.width, plan_.recipe.height), Vec2(plan_.lastSize), shareAt(place));
        Recipe recipe = plan_.recipe;
        recipe.width = static_cast<int>(std::lround(size.x));
        recipe.height = static_cast<int>(std::lround(size.y));
        if (recipe.algorithm == mixedAlgorithms)
            recipe.algorithm = mixedAlgorithmNames[0];
        return recipe;
    }

    Result<Found> choose(Recipe recipe, int place, Phrases& notices) {
        if (recipe.picture) {
            recipe.seed = seed_++;
            return Found{recipe};
        }
        if (const std::optional<DifficultyRange> range = rangeOf(plan_))
            return firstInRange(recipe, *range);
        // Difficulty grows a little faster than a maze's side.
        const double share = shareAt(place);
        const double wanted = std::lerp(firstDifficulty_, lastDifficulty_, share * (0.75 + 0.25 * share));
        const std::size_t tries =
            boardDependsOnSeed(recipe) ? 8 : std::clamp(24'000 / recipe.width / recipe.height, 8, 40);
        std::optional<Level> best;
        Found found;
        double leastMiss = infinity;
        for (std::size_t tried = 0; tried < tries || !best; ++tried) {
            if (tried > tries + 20 * (seen_.size() + 1))
                return tooFewMazes(seen_.size(), count_);
            if (plan_.recipe.algorithm == mixedAlgorithms)
                recipe.algorithm = mixedAlgorithmNames[tried % mixedAlgorithmNames.size()];
            Result<Level> level = carve(recipe, notices);
            if (!level)
                return level.failure();
            const double difficulty = difficultyOf(level->maze, doorRoute(*level));
            const double miss = std::abs(difficulty / wanted - 1) + awkwardness(*level, recipe);
            if (miss < leastMiss && !seen_.contains(hashMaze(level->maze))) {
                leastMiss = miss;
                found = {recipe, difficulty};
                best = std::move(*level);
            }
        }
        seen_.insert(hashMaze(best->maze));
        return found;
    }

private:
    double shareAt(int place) const { return count_ > 1 ? place / (count_ - 1.0) : 0; }

    double usualDifficulty(int place) const {
        constexpr int samples = 12;
        const Recipe sized = recipeAt(place);
        Recipe recipe{.width = sized.width,
                      .height = sized.height,
                      .algorithm = sized.algorithm,
                      .braid = sized.braid,
                      .ends = sized.ends};
        if (plan_.chapters == std::vector{std::string(ownChapterKind)} && !sized.picture)
            recipe = sized;
        const Result<Board> board = makeBoard(recipe);
        double sum = 0;
        for (recipe.seed = 0; board && recipe.seed < samples; ++recipe.seed)
            if (const Result<Level> level = carveOnBoard(*board, recipe, {}))
                sum += difficultyOf(level->maze, doorRoute(*level));
        return std::max(1.0, sum / samples);
    }

    /// The ends should be far apart, and on an outline from top to bottom, where the page has room for
    /// pictures.
    static double awkwardness(const Level& level, const Recipe& recipe) {
        const CellGraph& graph = level.graph();
        const Vec2 apart = glm::abs(startPoint(level) - goalPoints(level).front()) / graph.bounds().size();
        if (recipe.ends != "border")
            return recipe.ends == "opposite" ? 0.25 * (1 - std::min(apart.x, apart.y)) : 0;
        // An end that lies deep in a clipped cell gets no gap in the outline.
        const auto isByOutline = [&](CellId cell) {
            return std::ranges::any_of(graph.borders(cell), [&](const Border border) {
                const Segment side = graph.segment(border.edge);
                return border.across == outside && distanceBetween(side, graph.anchor(cell)) < 0.7;
            });
        };
        return 0.5 * (1 - apart.y) + (isByOutline(level.start) && isByOutline(level.goals.front()) ? 0 : 1);
    }

    /// Gives the recipe the next seed.
    Result<Level> carve(Recipe& recipe, Phrases& notices) {
        recipe.seed = seed_++;
        Recipe layout = recipe;
        layout.algorithm.clear();
        layout.ends.clear();
        layout.seed = boardDependsOnSeed(recipe) ? recipe.seed : 0;
        if (!board_ || layout != boardLayout_) {
            Result<Board> board = makeBoard(recipe, nullptr, notices);
            if (!board)
                return board.failure();
            board_ = std::move(*board);
            boardLayout_ = std::move(layout);
        }
        return carveOnBoard(*board_, recipe, plan_.parameters);
    }

    Result<Found> firstInRange(Recipe recipe, DifficultyRange range) {
        recipe.seed = seed_;
        SeedSearch search(recipe, plan_.parameters, range);
        for (std::size_t repeats = 0; repeats <= 20 * (seen_.size() + 1); ++repeats) {
            const Result<Level> level = search.next();
            if (!level)
                return level.failure();
            seed_ = level->recipe->seed + 1;
            if (seen_.insert(hashMaze(level->maze)).second)
                return Found{*level->recipe, measureLevel(*level, findWay(*level)).difficulty};
        }
        return tooFewMazes(seen_.size(), count_);
    }

    const MazePlan& plan_;
    int count_;
    std::uint64_t seed_;
    double firstDifficulty_;
    double lastDifficulty_;
    std::optional<Board> board_;
    Recipe boardLayout_;
    std::set<std::uint64_t> seen_;
};

/// Before any is made. A shape takes more cells than this, and a mask fewer.
Result<void> checkPlannedCells(const MazePlan& plan, int count) {
    const Vec2 first(plan.recipe.width, plan.recipe.height);
    const Vec2 last(plan.lastSize);
    const Vec2 middle = (first + last) / 2.0;
    const double cells = count * (first.x * first.y + 4 * middle.x * middle.y + last.x * last.y) / 6;
    return checkBookSize(count, static_cast<std::size_t>(cells * sheetsOf(plan.recipe)));
}

Result<std::vector<Recipe>> risingRecipes(const MazePlan& plan, const std::vector<ChapterShare>& shares,
                                          int count, std::span<const Illustration> pictures,
                                          Phrases& warnings, Progress* progress) {
    RisingMazes rising(plan, count);
    std::vector<Recipe> recipes;
    for (const ChapterShare& share : shares) {
        const ChapterKind& kind = *findNamed(chapterKinds(), share.kind, "chapter").value();
        std::vector<std::pair<int, RisingMazes::Found>> chapter;
        for (int turn = 0; turn < share.mazes; ++turn) {
            const int place = static_cast<int>(recipes.size()) + turn;
            Recipe recipe = rising.recipeAt(place);
            const int cells = recipe.width * recipe.height;
            kind.adapt(recipe, turn, pictures);
            Phrases notices;
            const Result<void> sound =
                keepGoing(progress, 0.15 * place / count) ? checkRecipe(recipe) : cancelled();
            Result<RisingMazes::Found> found =
                sound ? rising.choose(std::move(recipe), place, notices) : sound.failure();
            if (!found)
                return found.failure();
            if (kind.name == ownChapterKind && warnings.empty())
                addOnce(warnings, notices);
            chapter.emplace_back(cells, std::move(*found));
        }
        std::ranges::stable_sort(
            chapter, {}, [](const auto& maze) { return std::pair(maze.first, maze.second.difficulty); });
        for (auto& [cells, found] : chapter)
            recipes.push_back(std::move(found.recipe));
    }
    return recipes;
}

/// Of one floor or face, when the page has room for a line of so many cells.
int sideOfSheet(const Recipe& recipe, int cells) {
    if (recipe.surface == "cube")
        return std::max(2, (cells + 2) / 4);
    const double inLine = recipe.floors <= 3 ? recipe.floors : 1.2 * std::ceil(std::sqrt(recipe.floors));
    return std::max(recipe.shape.empty() ? 3 : 7, static_cast<int>(std::lround(cells / inLine)));
}

/// A picture needs many passages wherever it stands, so it earns the badge of the place that has its size.
void raiseBadgesOfPictures(std::vector<BookChapter>& chapters, const MazePlan& plan) {
    const auto side = [](Vec2 size) { return std::sqrt(size.x * size.y); };
    const double first = side(Vec2(plan.recipe.width, plan.recipe.height));
    const double growth = std::max(1.0, side(plan.lastSize) - first);
    for (BookChapter& chapter : chapters) {
        for (BookMaze& maze : chapter.mazes) {
            const std::optional<Recipe>& recipe = maze.puzzle->level().recipe;
            if (chapter.kind == ownChapterKind || !recipe || !recipe->picture)
                continue;
            const double share = (side(passagesOf(*recipe)) - first) / growth;
            maze.stars = std::clamp(static_cast<int>(1 + mostStars * share), maze.stars, mostStars);
        }
    }
}

} // namespace

std::pair<glm::ivec2, glm::ivec2> suitedSizes(const BookOptions& options, const Recipe& recipe) {
    // A page's words and pictures take about a third of its height.
    const QRectF frame = pageFrame(options, 0, 0);
    const int rows = static_cast<int>(std::ceil(std::sqrt(options.mazesPerPage())));
    const int columns = (options.mazesPerPage() + rows - 1) / rows;
    Vec2 room = glm::clamp(Vec2(frame.width() / columns, 0.72 * frame.height() / rows), 20.0, 300.0);
    room.x = std::min(room.x, 1.5 * room.y);
    // On a small page the passages are a little narrower, or there would be too few of them.
    const double fineness = std::sqrt(std::sqrt(std::min(1.0, room.x * room.y / (180 * 190))));
    const auto cells = [&](double cellMm) {
        glm::ivec2 size = glm::max(glm::ivec2(room / std::max(3.0, cellMm * fineness) + 0.5), 4);
        // The ends of a maze that is higher than wide are at its top and bottom.
        size.x = room.x < 1.15 * room.y ? std::min(size.x, std::max(4, size.y - 1)) : size.x;
        size.y += size.x == size.y ? 1 : 0;
        return sheetsOf(recipe) > 1 ? glm::ivec2(sideOfSheet(recipe, std::max(size.x, size.y))) : size;
    };
    return {cells(options.theme().firstCellMm), cells(options.theme().lastCellMm)};
}

MazePlan usualPlan(const BookOptions& options) {
    if (options.isWorksheets())
        return {.chapters = {std::string(ownChapterKind)}, .count = defaultWorksheetMazes};
    const auto [first, last] = suitedSizes(options);
    return {
        {.width = first.x, .height = first.y, .algorithm = std::string(mixedAlgorithms), .ends = "opposite"},
        last};
}

Result<std::vector<BookChapter>> chooseMazes(const BookOptions& options, const MazePlan& plan,
                                             Phrases& warnings, Progress* progress) {
    const Result<int> count = plannedMazes(options, plan);
    if (!count)
        return count.failure();
    const bool oneRecipe = plan.chapters == std::vector{std::string(ownChapterKind)} &&
                           plan.recipe.algorithm != mixedAlgorithms &&
                           plan.lastSize == glm::ivec2(plan.recipe.width, plan.recipe.height);
    if (options.isWorksheets() && oneRecipe)
        return chooseSeries(options, plan, *count, warnings, progress);

    if (const Result<void> checked = checkPlannedCells(plan, *count); !checked)
        return checked.failure();
    const Result<std::vector<ChapterShare>> shares = shareOutMazes(options, plan, *count);
    if (!shares)
        return shares.failure();
    const Result<std::vector<Illustration>> pictures = picturesFor(options, plan);
    if (!pictures)
        return pictures.failure();
    const Result<std::vector<Recipe>> recipes =
        risingRecipes(plan, *shares, *count, *pictures, warnings, progress);
    if (!recipes)
        return recipes.failure();
    const Result<Puzzles> puzzles = generatePuzzles(*recipes, plan.parameters, progress);
    if (!puzzles)
        return puzzles.failure();
    std::vector<BookChapter> chapters = inChapters(*shares, *puzzles);
    raiseBadgesOfPictures(chapters, plan);
    return chapters;
}

Result<std::vector<BookChapter>> arrangeLevels(const BookOptions& options, std::vector<Level> levels,
                                               Phrases& warnings) {
    if (!options.isWorksheets()) {
        const std::size_t lost =
            std::erase_if(levels, [](const Level& level) { return solution(level).empty(); });
        if (lost > 0 && levels.empty())
            return fail("book.no-routes"_id, "none of these mazes has a route from its start to a goal");
        if (lost > 0)
            warnings.push_back(say("book.routeless"_id, "mazes that have no route are left out: {}", lost));
    }
    return ownChapters(options, inRisingDifficulty(std::move(levels), warnings), false);
}

} // namespace roulis
