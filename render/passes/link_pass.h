// The drops and the lifts between floors.
#pragma once

#include "render/passes/marble_pass.h"

namespace roulis {

class LinkPass {
public:
    LinkPass();

    /// A lift's guides, and its platform under any of these marbles that rides it.
    void drawBodies(const Stage& stage, std::span<const ShownMarble> marbles) const;

private:
    Geometry post_;
};

void addLinkMarks(const Stage& stage, MarkBatch& marks);
/// For the minimap: those that lead away from the stage's floor.
void addLinkDots(const Stage& stage, MarkBatch& marks, double radius);

} // namespace roulis
