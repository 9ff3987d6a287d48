#include "core/level/making/recipe_forms.h"

#include "core/base/text.h"
#include "core/maze/tilings/tilings.h"

#include <algorithm>

namespace roulis {
namespace {

constexpr double firstWeaveShare = 0.75;
constexpr int firstFloors = 3;
/// A thinner drum shows too few cells at a time.
constexpr int firstCellsRound = 12;

} // namespace

BoardForm formOf(const Recipe& recipe) {
    if (recipe.surface != Recipe{}.surface)
        return recipe.surface == "cube" ? BoardForm::cube : BoardForm::cylinder;
    if (recipe.floors > 1)
        return BoardForm::floors;
    return recipe.weave > 0 ? BoardForm::weave : BoardForm::flat;
}

bool takesTiling(BoardForm form, std::string_view tiling) {
    const Tiling* known = findNamed(allTilings(), tiling, "tiling").value_or(nullptr);
    if (form == BoardForm::cube)
        return tiling == "square";
    if (form == BoardForm::cylinder)
        return known != nullptr && !known->round && !known->drawn && !known->usesSeed;
    return form != BoardForm::weave || known == nullptr || !known->drawn;
}

bool takesShape(BoardForm form) {
    return form != BoardForm::cube && form != BoardForm::cylinder;
}

bool takesSmoothOutline(BoardForm form) {
    return form == BoardForm::flat || form == BoardForm::floors;
}

Recipe withForm(Recipe recipe, BoardForm form) {
    const Recipe plain;
    if (form == formOf(recipe))
        return recipe;
    // Six faces of half the side have a few more cells than the flat board.
    if (formOf(recipe) == BoardForm::cube)
        recipe.width = recipe.height = 2 * recipe.width;
    if (form == BoardForm::cube)
        recipe.width = recipe.height = std::max(std::min(recipe.width, recipe.height) / 2, 2);
    if (form == BoardForm::cylinder) {
        recipe.width = std::max(recipe.width, firstCellsRound);
        recipe.ends = "opposite"; // A puzzle box is entered at one rim.
    }
    recipe.weave = form == BoardForm::weave ? firstWeaveShare : plain.weave;
    recipe.floors = form == BoardForm::floors ? firstFloors : plain.floors;
    recipe.surface = form == BoardForm::cube       ? "cube"
                     : form == BoardForm::cylinder ? "cylinder"
                                                   : plain.surface;
    recipe.picture.reset();
    if (!takesTiling(form, recipe.tiling)) {
        recipe.tiling = plain.tiling;
        recipe.customTiling = {};
    }
    if (!takesShape(form)) {
        recipe.shape.clear();
        recipe.mask.reset();
    }
    if (!takesSmoothOutline(form))
        recipe.outline = plain.outline;
    return recipe;
}

} // namespace roulis
