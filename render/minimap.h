// The whole board from above, through a second camera with a target of its own.
#pragma once

#include "render/camera_target.h"
#include "render/passes/item_pass.h"

namespace roulis {

class Minimap {
public:
    explicit Minimap(Device& device) : target_(device) {}

    /// In the bottom left corner of the display.
    void draw(const Stage& main, BoardCache& board, const ItemPass& items, BuildBudget& budget,
              const Viewport& display);

private:
    CameraTarget target_;
};

} // namespace roulis
