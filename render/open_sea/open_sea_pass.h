// The whole picture of the open sea: its islands, water and sky, and all that roams there.
#pragma once

#include "render/build_budget.h"
#include "render/open_sea/crewed_raft_pass.h"
#include "render/open_sea/effects/lights.h"
#include "render/open_sea/effects/stains.h"
#include "render/open_sea/ground/bed_map.h"
#include "render/open_sea/island_look.h"
#include "render/sea/water.h"

namespace roulis {

class OpenSeaPass {
public:
    explicit OpenSeaPass(Device& device);

    /// Builds islands, the nearest first, and runs the graphs. It comes before the scene's target is bound.
    void update(Shot& shot, BuildBudget& budget);
    void draw(const Shot& shot);

private:
    void buildIslands(const Shot& shot, BuildBudget& budget);
    void drawSeeThrough(const Shot& shot) const;

    ShaderGraph graph_;
    NodeId groundGrains_;
    NodeId worksGrains_;
    Water water_;
    CrewedRaftPass rafts_;
    ClothPass cloths_;
    StainPass stains_;
    LightPass lights_;
    Geometry gulls_;

    std::shared_ptr<const Archipelago> isles_;
    std::optional<BedMap> bed_;
    std::map<std::size_t, IslandLook> islands_; ///< By their numbers.
    std::vector<IslandLook*> seen_;             ///< The nearest first.
};

} // namespace roulis
