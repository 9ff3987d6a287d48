#include "app/editor/remaker.h"

#include "app/editor/tools/region_tools.h"
#include "core/base/text.h"
#include "core/level/making/crossing_edits.h"
#include "core/level/making/edits.h"
#include "core/level/making/lattice_edits.h"
#include "core/level/making/link_edits.h"
#include "core/level/making/recipe_forms.h"
#include "core/level/making/reshape.h"
#include "core/level/making/scatter.h"
#include "core/level/making/sheet_resizing.h"
#include "core/level/model/sketched_level.h"
#include "core/maze/ends.h"
#include "core/maze/routes.h"

namespace roulis {
namespace {

Recipe recipeOf(const Level& level) {
    if (level.recipe)
        return *level.recipe;
    const Sketch* sketch = level.sketch();
    const Maze& maze = sketch != nullptr && sketch->lattice ? *sketch->lattice : level.maze;
    const Sheets& sheets = maze.graph().sheets();
    const std::shared_ptr<const CellGraph>& cells = maze.graph().isFlat() ? maze.sharedGraph() : sheets.base;
    const glm::ivec2 size(glm::clamp(glm::round(cells->bounds().size()), 1.0, 2048.0));
    Recipe recipe = withForm({}, sheets.form);
    recipe.width = size.x;
    recipe.height = size.y;
    recipe.floors = sheets.floors;
    if (!cells->grid() && (sketch == nullptr || sketch->lattice)) {
        recipe.tiling = customTilingName;
        recipe.customTiling = {cells};
    }
    return recipe;
}

/// Whether the two differ in none but these fields.
template <class... Fields>
bool differOnlyIn(Recipe one, const Recipe& other, Fields... fields) {
    ((one.*fields = other.*fields), ...);
    return one == other;
}

bool hasOwnItems(const Level& level) {
    return !level.scatter && !level.items.empty();
}

Result<Level> withEnds(Level level, const Recipe& recipe, Phrases& notices) {
    const auto rule = findNamed(endRules(), recipe.ends, "ends");
    if (!rule)
        return rule.failure();
    const Maze bothWays = withLiftsOnly(level.maze);
    if (std::ranges::count(distancesFrom(bothWays, level.start), unreachable) > 0)
        return fail("edit.sealed-ends"_id,
                    "some cells are unreachable, so place the start and the goal with their tools");
    const Ends ends = (*rule)->place(bothWays);
    level.start = ends.start;
    level.goals = {ends.goal};
    mendDrops(level, notices);
    level.recipe = recipe;
    return level;
}

/// Gives a newly generated maze what the old level had besides its maze.
Result<Level> inherit(Level fresh, const Level& old, Phrases& notices) {
    fresh.props = old.props;
    fresh.times = old.times;
    fresh.scatter = old.scatter;
    const auto cellsOf = [](const Level& level) -> const CellGraph& {
        return level.drawn && level.sketch()->lattice ? level.sketch()->lattice->graph()
                                                      : *groundOf(level.maze);
    };
    const bool itemsFit = cellsOf(fresh) == cellsOf(old);
    if (itemsFit)
        fresh.items = old.items;
    groundLooseItems(fresh);
    if (fresh.drawn)
        shapeSurfaces(fresh);
    const bool hasDrawing = !old.marks.empty() || (old.drawn && !old.sketch()->walls.empty());
    if (old.edited || !old.recipe || (hasOwnItems(old) && !itemsFit))
        notices.emplace_back((hasDrawing
                                  ? Remaker::tr("Your free walls and marks stay. The new maze replaces your "
                                                "other edits, and Undo brings them back.")
                                  : Remaker::tr("The new maze replaces your edits. Undo brings them back."))
                                 .toStdString());
    return withDrawingOf(std::move(fresh), old);
}

/// To or from a picture maze. Its free walls are the maze itself, so none pass from the old level to the new.
Result<Level> remadeWhole(Level old, const Recipe& recipe, Progress& progress, Phrases& notices) {
    old.drawn = {};
    Result<Level> fresh = generateLevel(recipe, old.parameters, &progress, notices);
    return fresh ? inherit(std::move(*fresh), old, notices) : fresh;
}

Result<Level> remade(const Level& old, const Recipe& recipe, const CellSet& locked, Progress& progress,
                     Phrases& notices) {
    if (const Result<void> checked = checkRecipe(recipe); !checked)
        return checked.failure();
    const Recipe before = recipeOf(old);
    if (recipe.picture || before.picture)
        return remadeWhole(old, recipe, progress, notices);
    const bool handMade = old.edited || !old.recipe || hasOwnItems(old) || locked.count() > 0;
    if (locked.count() > 0 &&
        differOnlyIn(before, recipe, &Recipe::seed, &Recipe::algorithm, &Recipe::braid, &Recipe::bias)) {
        Result<Level> level = throughLattice(old, [&](Level lattice) {
            return regenerateAround(std::move(lattice), locked,
                                    {recipe.algorithm, recipe.seed, recipe.braid, recipe.bias}, &progress,
                                    notices);
        });
        if (level)
            level->recipe = recipe;
        return level;
    }
    const bool resizes =
        handMade && recipe != before && differOnlyIn(before, recipe, &Recipe::width, &Recipe::height);
    if (resizes && !old.drawn && !old.graph().isFlat())
        return resizeSheets(old, recipe, &progress, notices);
    if (resizes && old.graph().isFlat() && hasPlainCells(old))
        return throughLattice(old, [&](const Level& lattice) {
            return resizeLevel(lattice, recipe.width, recipe.height, &progress, notices);
        });
    if (handMade && recipe != before && differOnlyIn(before, recipe, &Recipe::ends))
        return throughLattice(old,
                              [&](Level lattice) { return withEnds(std::move(lattice), recipe, notices); });

    Result<Level> fresh = generateLevel(recipe, old.parameters, &progress, notices);
    return fresh ? inherit(std::move(*fresh), old, notices) : fresh;
}

} // namespace

Remaker::Remaker(Document& document, const RegionTool& locks)
    : document_(document), locks_(locks), recipe_(recipeOf(document.level())) {
    connect(&document, &Document::levelChanged, this, &Remaker::followDocument);
    // Queued, so as to come after the result, if the job has one: otherwise the fields go back.
    connect(&document.job(), &BackgroundJob::runningChanged, this, &Remaker::followDocument,
            Qt::QueuedConnection);
    connect(&locks, &Tool::marksChanged, this, &Remaker::lockedCellsChanged);
    connect(&document, &Document::levelChanged, this, [this] {
        if (locks_.cells().count() > 0)
            emit lockedCellsChanged();
    });
}

void Remaker::remake(const QString& label, const Recipe& recipe, Gesture gesture) {
    if (recipe == recipe_)
        return;
    if (gesture == Gesture::none || gesture != gesture_) {
        base_ = document_.sharedLevel();
        baseCells_ = document_.lattice().maze.sharedGraph();
    }
    gesture_ = gesture;
    recipe_ = recipe;
    const CellSet locked =
        areSameCells(*baseCells_, document_.lattice().graph()) ? locks_.cells() : CellSet();
    document_.editInBackground(
        label,
        [base = base_, recipe, locked](const Level& /*now*/, Progress& progress,
                                       Phrases& notices) -> Result<Level> {
            return recipe == recipeOf(*base) ? *base
                                             : rescattered(remade(*base, recipe, locked, progress, notices));
        },
        gesture);
    emit recipeChanged();
}

void Remaker::setSeed(std::uint64_t seed) {
    Recipe next = recipe_;
    next.seed = seed;
    remake(tr("change the seed"), next);
}

std::function<Result<Level>(Progress&)> Remaker::trial(std::uint64_t seed) const {
    Recipe recipe = recipe_;
    recipe.seed = seed;
    return [level = document_.sharedLevel(), recipe,
            locked = locks_.cells()](Progress& progress) -> Result<Level> {
        if (locked.count() == 0)
            return generateLevel(recipe, {}, &progress);
        Phrases unheard;
        return recipe == recipeOf(*level) ? *level : remade(*level, recipe, locked, progress, unheard);
    };
}

void Remaker::search(DifficultyRange range) {
    if (locks_.cells().count() > 0) {
        emit document_.refused(tr("Find makes a whole new maze. Clear the locked cells first."));
        return;
    }
    Recipe first = recipe_;
    ++first.seed;
    document_.editInBackground(
        tr("find a maze"), [first, range](const Level& old, Progress& progress, Phrases& notices) {
            Result<Level> found = SeedSearch(first, old.parameters, range).next(&progress, notices);
            return found ? rescattered(inherit(std::move(*found), old, notices)) : found;
        });
}

void Remaker::followDocument() {
    if (document_.job().isRunning())
        return;
    recipe_ = recipeOf(document_.level());
    emit recipeChanged();
}

Result<Level> rescattered(Result<Level> level) {
    if (level && level->scatter)
        scatterItems(*level, Scatter(*level->scatter));
    return level;
}

} // namespace roulis
