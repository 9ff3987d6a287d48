// The lighthouse and the palms on a sea's home island, as one mesh in the sea's frame.
#pragma once

#include "render/sea/sea_view.h"

namespace roulis {

class Landmarks {
public:
    explicit Landmarks(const Terrain& terrain);

    void draw(const Stage& stage, const SeaView& view) const;
    /// The lamp's glare and its turning beams, which show as the light fails. They come after the sky.
    void drawBeams(const Stage& stage, const SeaView& view) const;

private:
    Vec3 lamp_;
    Geometry geometry_;
};

} // namespace roulis
