// The table, the stand that the board turns on, and the board's shadow.
#pragma once

#include "render/board/plan_map.h"
#include "render/stage.h"

namespace roulis {

/// Low enough that the board clears it at the level's steepest tilt, and at its present one.
double tableHeight(const Level& level, const Pose& board);

class Stand {
public:
    Stand();

    /// `untilted` has the uniforms of the frame in which the board lies level.
    void draw(const Stage& stage, const Silhouette& silhouette, double footHeight,
              const Uniforms& untilted) const;

private:
    Geometry turned_;
};

class TablePass {
public:
    TablePass();

    void draw(const Stage& stage, const Silhouette& silhouette) const;

private:
    Geometry top_;
    Stand stand_;
};

} // namespace roulis
