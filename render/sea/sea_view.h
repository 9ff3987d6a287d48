// Where the sea lies as one camera sees it.
//
// The camera rides with the board, so it is the sea that heaves and rolls. And since a maze is read from
// above, where no horizon would show, the sea curves away behind the board like a sheet over a roller, until
// the horizon comes into view. A camera that is low enough to see the true horizon gets a flat sea.
#pragma once

#include "core/sea/swell.h"
#include "render/stage.h"

namespace roulis {

/// The sea's frame is in metres, with its origin on the calm surface under the board's middle.
struct SeaView {
    SeaView(const Stage& stage, const Swell& swell);

    glm::dmat4 worldFromSea;
    glm::dmat4 clipFromSea;
    Vec3 eye;
    Vec2 ahead;
    double bendStart; ///< Along `ahead`.
    double bendRadius;
    double bendRadians = 0;

    /// As in bend.glsl.
    Vec3 bent(Vec3 point) const;
    /// The eye, for the flat sea beyond the bend.
    Vec3 eyeBeyondBend() const;
    glm::dmat3 skyFromWorld() const;

    /// Rows of a grid that covers the water in view, evenly on the screen: how far ahead each is, half its
    /// width, and its distance to the next.
    std::vector<glm::vec4> rows(const Stage& stage, int count, double waveMetres) const;

    Uniforms uniforms() const;
};

} // namespace roulis
