// What floats on the sea at one moment. The sea's frame is in metres, with z = 0 on the calm surface. The
// waves, the islands, the weather and the size of the rafts all come from the frame's level.
#pragma once

#include "render/frame.h"

namespace roulis {

struct RaftView {
    Pose pose;        ///< From the raft's frame to the sea's.
    Vec2 velocity{0}; ///< For the wake.
    double turnRadiansPerSecond = 0;
    double yardRadians = 0; ///< From square across the raft, anticlockwise.
    double canvas = 1;      ///< From 0, furled, to 1, fully set.
    double rudder = 0;      ///< From -1, hard to port, to 1.
    Colour stripes{208, 52, 44};
};

struct Splash {
    static constexpr double lastsSeconds = 2.5;

    Vec3 position{0};
    double ageSeconds = 0;
};

struct SeaScene {
    double seconds = 0; ///< The swell's own time.
    /// Where the frame's world is. That is in board units: its point p lies at origin.apply(p *
    /// metresPerUnit).
    Pose origin;
    std::vector<RaftView> rafts; ///< The first carries the frame's board, and the others a level copy of it.
    std::vector<Splash> splashes;
};

/// The pose in the sea's frame of a level board on this raft, to be applied as SeaScene::origin is.
Pose deckOf(const Level& level, const Pose& raft);

/// The frame's own scene, or else its raft at the mooring, rocking gently under a board that stays put.
SeaScene seaSceneOf(const Frame& frame);

/// A point or a pose of the sea's frame, in the world of a frame that shows this scene.
Vec3 inWorld(const SeaScene& scene, const Level& level, Vec3 seaPoint);
Pose inWorld(const SeaScene& scene, const Level& level, const Pose& seaPose);

} // namespace roulis
