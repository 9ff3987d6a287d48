// The table, the stand that the board turns on, and the board's shadow.
#pragma once

#include "render/board/plan_map.h"
#include "render/stage.h"

namespace roulis {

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
