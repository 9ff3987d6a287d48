// One island's plants, in plots that are drawn in more detail as the eye comes near.
#pragma once

#include "render/open_sea/bounds.h"
#include "render/open_sea/models/plants.h"

namespace roulis {

class Greenery {
public:
    Greenery(const Island& island, Vec3 towardSun);

    /// The woods in full detail, for their shadows.
    Solids woods() const;

    void draw(const Shot& shot);

private:
    /// Its finer meshes are built when they are first seen.
    struct Plot {
        std::vector<Plant> plants;
        Bounds bounds;
        Geometry far;
        std::optional<Geometry> near;
    };

    Geometry shaded(Solids solids) const;
    void drawWoods(const Shot& shot);
    void drawUndergrowth(const Shot& shot);

    const Island* island_;
    Vec3 towardSun_;
    Bounds bounds_;
    Geometry allFar_;
    Geometry palmsFar_;
    std::map<std::array<int, 2>, Plot> plots_;
    std::map<std::array<int, 2>, std::pair<Bounds, Geometry>> undergrowth_;
};

} // namespace roulis
