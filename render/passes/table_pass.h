// The table, the stand that the board turns on, and the board's shadow.
#pragma once

#include "render/board/plan_map.h"
#include "render/passes/kept_picture.h"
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

    /// May draw the backdrop, so it comes before the scene's target is bound.
    void update(const Stage& stage, const Silhouette& silhouette);
    void invalidate() { kept_.invalidate(); }
    /// The table under a level board, with no depth. If there is one, the scene must start from it.
    std::optional<Viewport> backdrop() const { return kept_.picture(); }
    int timesKept() const { return kept_.timesDrawn(); }

    /// Over a backdrop, this draws the top only where the board's shadow has moved.
    void draw(const Stage& stage) const;

private:
    Geometry top_;
    Stand stand_;
    KeptPicture kept_;
    const Silhouette* silhouette_ = nullptr;
    Material material_;
    Uniforms uniforms_;
};

} // namespace roulis
