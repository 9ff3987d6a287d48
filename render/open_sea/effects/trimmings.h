// The flags, sails, rings and lanterns of one picture, gathered so that each kind is drawn at once.
#pragma once

#include "render/open_sea/effects/cloth.h"
#include "render/open_sea/effects/lights.h"
#include "render/open_sea/effects/stains.h"
#include "render/open_sea/models/works.h"

namespace roulis {

struct Trimmings {
    std::vector<Cloth> cloths;
    std::vector<Stain> stains;
    std::vector<Glare> glares;

    void add(const Shot& shot, const Flagstaff& staff);
    void add(const Shot& shot, const CrewedRaftView& raft);
};

} // namespace roulis
