// The rafts of the open sea, with their sails.
#pragma once

#include "render/open_sea/effects/cloth.h"
#include "render/open_sea/open_sea_scene.h"

namespace roulis {

/// None while it is furled. It fades as it comes between the eye and the player's marble, or the way ahead.
std::optional<Cloth> sailOf(const CrewedRaftView& raft, const Frame& frame);

class CrewedRaftPass {
public:
    CrewedRaftPass();

    /// All that is opaque.
    void draw(const Shot& shot) const;

private:
    Geometry hull_;
    Geometry boom_;
    Geometry furled_;
    Geometry rudder_;
};

} // namespace roulis
