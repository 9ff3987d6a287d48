// What floats on the sea at one moment. The sea's frame is in metres, with z = 0 on the calm surface.
#pragma once

#include "core/sea/terrain.h"
#include "render/frame.h"

namespace roulis {

struct RaftView {
    Pose pose;                ///< From the raft's frame to the sea's. Its bow is towards +y.
    Vec2 velocity{0};         ///< Through the water, for the wake.
    double sailRadians = 0;   ///< From square across the raft, anticlockwise.
    double sailShare = 1;     ///< From 0, furled, to 1, fully set.
    double rudderRadians = 0; ///< From amidships, anticlockwise.
    Colour sail{240, 228, 205};
};

struct Splash {
    Vec2 position{0};
    double ageSeconds = 0;
};

/// The waves and the weather come from the parameters of the frame's level.
struct SeaScene {
    double seconds = 0; ///< The swell's own time.
    Terrain terrain;
    /// Where the frame's world is. That is in board units, so a point p of it lies at origin.apply(p * metres
    /// per unit). The more of the raft's roll that it takes, the more the horizon rolls instead of the deck.
    Pose origin;
    /// A crossing: there is no board, and the camera is in the sea's own frame.
    bool sailing = false;
    std::vector<RaftView> rafts;   ///< Unless sailing, the first carries the board.
    std::vector<Vec3> lighthouses; ///< The foot of each.
    std::vector<Splash> splashes;
};

} // namespace roulis
