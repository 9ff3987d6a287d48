// A picture laid over a board: how dark each place is, and how far apart the walls stand there.
#pragma once

#include "core/level/model/recipe.h"
#include "core/level/pictures/sampled_field.h"

namespace roulis {

/// From 0 for the picture's lightest part to 1 for its darkest, on pixels of size 1. A picture that is all
/// one shade keeps that shade.
SampledField<double> darknessOf(const GreyPicture& picture, int width, int height);

/// A number that runs from one value where the picture is lightest to another where it is darkest.
struct ByShade {
    double light;
    double dark;

    double at(double darkness) const { return light + (dark - light) * darkness; }
};

struct Easel {
    Vec2 size; ///< Of the board, in whole units. Its south-west corner is the origin.
    SampledField<double> darkness;
    SampledField<double> pitch; ///< From one wall's centre line to the next.
    double meanPitch;
};

/// It is sized to hold this many passages across and up.
Easel setUpEasel(const GreyPicture& picture, glm::ivec2 passages, ByShade pitch);

/// The course of a wall that is yet to be built, as points that are `postSpacing` apart.
using Trace = std::vector<Vec2>;

constexpr double postSpacing = 0.5;

} // namespace roulis
