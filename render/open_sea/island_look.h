// All that is drawn of one island: its ground, its plants and what is built on it.
#pragma once

#include "render/open_sea/greenery.h"
#include "render/open_sea/ground/ground_chunks.h"
#include "render/open_sea/ground/ground_map.h"
#include "render/open_sea/models/works.h"

namespace roulis {

class IslandLook {
public:
    /// The island must outlive it. `number` is its place in the archipelago.
    IslandLook(const Island& island, std::size_t number, Vec3 towardSun);

    const Island& island() const { return *island_; }
    const std::vector<Flagstaff>& flagstaffs() const { return flagstaffs_; }
    const Bounds& bounds() const { return bounds_; }

    /// All that is opaque.
    void draw(const Shot& shot);
    /// What is painted on the ground.
    void drawShade(const Shot& shot) const;

private:
    void drawLighthouse(const Shot& shot) const;
    bool showsMaze(const Shot& shot) const;
    /// From 1 while the maze stands, to 0 when it has gone.
    double standingShare(const Shot& shot) const;

    const Island* island_;
    std::size_t number_;
    std::vector<Flagstaff> flagstaffs_;
    Bounds bounds_;
    GroundChunks chunks_;
    Greenery greenery_;
    std::optional<GroundMap> map_;
    Geometry works_;
    Geometry tower_;
    Geometry brazier_;
    Geometry walls_;
    Geometry rampart_;
    Geometry wallShade_;
};

} // namespace roulis
