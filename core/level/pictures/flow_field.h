// Which way the passages run at each place: along the picture's contours, and round vortices where it is
// plain.
#pragma once

#include "core/level/pictures/easel.h"
#include "core/math/random.h"

namespace roulis {

struct FlowField {
    /// A line has no front or back, so each is kept with its angle doubled. Then opposite ways agree.
    SampledField<Vec2> doubled;
    /// Where to start lines: on the picture's edges from the strongest down, then on the vortices' arms.
    std::vector<Vec2> springs;

    /// Of unit length. Of the two ways along the line, it is the one nearer to `heading`.
    Vec2 wayAt(Vec2 point, Vec2 heading) const;
};

FlowField flowOver(const Easel& easel, Random& random);

} // namespace roulis
