// A recipe's form as one choice, for a designer who moves from one form to another.
#pragma once

#include "core/level/model/recipe.h"

#include <string_view>

namespace roulis {

BoardForm formOf(const Recipe& recipe);

/// Whether a board of this form can be made from the tiling of this name, which may be customTilingName.
bool takesTiling(BoardForm form, std::string_view tiling);
/// Whether it can be cut to a shape.
bool takesShape(BoardForm form);
/// Whether its cells can be clipped to a smooth outline.
bool takesSmoothOutline(BoardForm form);

/// The recipe for the same maze in another form. What does not combine with that is set aside, and the size
/// changes to one that suits it.
Recipe withForm(Recipe recipe, BoardForm form);

} // namespace roulis
