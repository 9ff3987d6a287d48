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
    /// A flat sea, for a shot whose world is the sea's frame, from a camera that roams over it.
    SeaView(const Shot& shot, double sightMetres);

    bool roams = false;
    double metresPerUnit = 1;
    glm::dmat4 worldFromSea{1};
    glm::dmat4 clipFromSea;
    Vec3 eye;
    Vec2 ahead;
    double pitch; ///< In radians, like `roll`.
    double roll = 0;
    double bendStart = 0; ///< Along `ahead`.
    double bendRadius = 1;
    double bendRadians = 0;
    double stretch = 1; ///< Of distances beyond the bend.
    /// The far sea rises and falls with the raft, or a trough would put the eye under it.
    double lift = 0;
    /// All the water is lit as if seen from this much lower, so that it mirrors the sky right up to the raft.
    double lightingRadians = 0;
    double hazeMetres; ///< Over which the air replaces all but 1/e of the light.

    /// As in bend.glsl.
    Vec3 bent(Vec3 point) const;
    /// Whether any of a box on the sea, up to this height, may be in view.
    bool sees(const Box& box, double height) const;
    /// The eye, for the flat sea beyond the bend.
    Vec3 eyeBeyondBend() const;
    /// Makes the sea beyond the bend level again.
    Rotation farTurn() const;
    glm::dmat3 skyFromWorld() const;

    /// The columns and rows of a grid that covers the water in view.
    glm::ivec2 gridSize(const Shot& shot) const;
    /// How far ahead each row is, half its width, and its distance to the next.
    std::vector<glm::vec4> rows(const Shot& shot, int count, double waveMetres) const;

    Uniforms uniforms() const;

private:
    /// Where a row's middle is from the eye, ahead and upwards.
    Vec2 rowFromEye(double along) const;
    /// Where each row is along `ahead`. These are about even on the screen.
    std::vector<double> rowsByDip(int count, double spread) const;
    /// These keep the shape of far waves, on which other rafts may be seen to ride.
    std::vector<double> rowsByDistance(int count, double spread, double waveMetres) const;
};

} // namespace roulis
