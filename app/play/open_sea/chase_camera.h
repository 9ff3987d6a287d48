// The camera that follows a marble on the open sea. Its eye is never in the ground or under the water, and no
// cliff or tower comes between it and the marble.
#pragma once

#include "core/game/world/open_sea/open_sea.h"
#include "render/camera.h"

namespace roulis {

class ChaseCamera {
public:
    enum class Range { near, far, overhead };

    /// For this long after its lighthouse is lit, a marble on the summit is shown with the lamp.
    static constexpr int admiringTicks = 5 * ticksPerSecond;

    /// The next advance() puts the camera in place at once, looking this way.
    void cut(Vec2 heading);
    /// Swings round to look this way, unless the player turns it first.
    void face(Vec2 heading);
    /// The player's own turn, anticlockwise.
    void turn(double degrees);
    Range cycleRange();
    /// A steady camera does not rise and fall with the waves.
    void setSteady(bool steady) { steady_ = steady; }

    /// With the seat empty, it stays as it is.
    void advance(const World& world, std::size_t seat, double seconds);

    const Camera& camera() const { return camera_; }

private:
    enum class Scene { ashore, maze, lamp, deck, helm };

    struct Shot {
        double distance;
        double pitchDegrees;
        double lift;     ///< Of the point that it looks at, above the marble.
        double pull = 0; ///< The share of the way from there to the anchor.
        Vec3 anchor{0};
    };

    Scene sceneOf(const World& world, std::size_t seat, const Island* island) const;
    Shot shotFor(const Island* island, Vec2 place) const;
    void enter(Scene scene, const Island* island, const Roamer& marble);
    void followAshore(const Roamer& marble, const Island* climbed, double seconds);
    void followRaft(const Raft& raft, double seconds);
    void keepClear(const World& world, Vec3 marble, double seconds);

    Camera camera_{.fieldOfViewDegrees = 54};
    Scene scene_ = Scene::ashore;
    Range range_ = Range::near;
    Shot shot_{};
    double height_ = 0;     ///< The marble's, without its hops.
    double extraPitch_ = 0; ///< For seeing over things.
    double room_ = 1;       ///< The share of its distance that it is able to keep.
    std::optional<double> wantedYaw_;
    std::optional<double> raftYaw_; ///< Of the raft that the marble was aboard a frame ago.
    double secondsSinceTurned_ = infinity;
    bool steady_ = false;
    bool cutting_ = true;
};

} // namespace roulis
