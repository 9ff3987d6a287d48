// The walls' soft shadows and their ambient occlusion, drawn from above into one map of the floor. A maze is
// an extrusion, so both have closed forms, and a surface then needs one fetch instead of a filtered shadow
// map.
#pragma once

#include "render/passes/board_pass.h"
#include "render/passes/prop_pass.h"

namespace roulis {

class ShadeMap {
public:
    /// Draws the map again if anything in it has changed, and gives it to the stage.
    void update(Stage& stage, const BoardSight& sight, const PropPass& props, const BoardCache& board);

    void invalidate() { drawnWith_.clear(); }
    int timesDrawn() const { return timesDrawn_; }

private:
    Texture texture_;
    Framebuffer framebuffer_;
    Uniforms drawnWith_;
    Box covered_{Vec2(0), Vec2(0)};
    std::vector<Prop> drawnProps_;
    int timesDrawn_ = 0;
};

} // namespace roulis
