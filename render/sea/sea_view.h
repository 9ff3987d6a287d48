// Where the sea lies as one camera sees it.
//
// A maze is read from above, where no horizon would show. So the sea curves away behind the raft, like a
// sheet over a roller, until the horizon comes into view, and what lies beyond is pushed back, as through a
// wide lens. A camera that is low enough to see the true horizon gets a flat sea.
#pragma once

#include "core/physics/raft/hull.h"
#include "render/sea_scene.h"
#include "render/stage.h"

namespace roulis {

/// In the sea's frame.
struct SeaView {
    SeaView(const Stage& stage, const SeaScene& scene, const Hull& hull);

    glm::dmat4 worldFromSea;
    glm::dmat4 clipFromSea;
    Vec3 eye;
    Vec2 ahead;
    double pitch; ///< In radians, like `roll`.
    double roll;
    double bendStart; ///< Along `ahead`.
    double bendRadius;
    double bendRadians = 0;
    double stretch = 1; ///< Of distances beyond the bend.
    /// The far sea rises and falls with the raft, or a trough would put the eye under it.
    double lift = 0;
    /// All the water is lit as if seen from this much lower, so that it mirrors the sky right up to the raft.
    double lightingRadians;

    /// As in bend.glsl.
    Vec3 bent(Vec3 point) const;
    /// Whether any of a box on the sea, up to this height, may be in view.
    bool sees(const Box& box, double height) const;
    /// The eye, for the flat sea beyond the bend.
    Vec3 eyeBeyondBend() const;
    /// Makes the sea beyond the bend level again.
    Rotation farTurn() const;
    glm::dmat3 skyFromWorld() const;

    /// Rows of a grid that covers the water in view, evenly on the screen: how far ahead each is, half its
    /// width, and its distance to the next.
    std::vector<glm::vec4> rows(const Stage& stage, int count, double waveMetres) const;

    Uniforms uniforms() const;
};

} // namespace roulis
