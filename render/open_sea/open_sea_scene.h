// The open sea at one moment, in the sea's frame and in metres. showOpenSea() makes it from a world.
#pragma once

#include "core/game/isles/archipelago.h"
#include "render/sea_scene.h"

namespace roulis {

struct RoamerView {
    Pose pose;
    Colour colour;
    bool own = false; ///< The player's marble shows through whatever hides it.
    bool swims = false;
};

struct CrewedRaftView {
    Pose pose;
    Vec2 velocity{0};
    double turnRadiansPerSecond = 0;
    double boomRadians = 0; ///< Anticlockwise from pointing aft.
    double canvas = 0;
    double rudder = 0;
    Colour colour;
    bool helmIsFree = true;
};

struct LighthouseView {
    std::optional<double> secondsLit; ///< None while it is dark.
    double sunkMetres = 0;
};

/// Things that fly apart from a point.
struct Burst {
    Vec3 place;
    double size;
    double ageSeconds;
};

struct OpenSeaScene {
    std::shared_ptr<const Archipelago> isles;
    double seconds = 0;
    Weather weather{};
    Vec2 wind{0}; ///< With its gusts.
    std::vector<RoamerView> marbles;
    std::vector<CrewedRaftView> rafts;
    std::vector<LighthouseView> lighthouses; ///< Those of the first islands.
    std::vector<Vec3> pearls;                ///< Those that are left.
    std::optional<Vec3> haven;               ///< The flag to which a rescue would take the player.
    Colour ownColour;
    std::vector<Burst> splashes;
    std::vector<Burst> sparkles;
    std::vector<Burst> confetti;
};

/// Where the picture must be at its best: at the player's marble, or else where the camera looks.
inline Vec3 focusOf(const Frame& frame) {
    for (const RoamerView& marble : frame.openSea->marbles)
        if (marble.own)
            return marble.pose.position;
    return frame.camera.target;
}

} // namespace roulis
