// What the marble leaves behind it, and how it teeters: none of it changes a run, and reduced motion shows
// none.
#pragma once

#include "core/game/world/world.h"
#include "core/math/random.h"
#include "render/frame.h"

#include <deque>

namespace roulis {

class Flourishes {
public:
    /// After each step.
    void react(const World& world);
    /// To a picture of that world, `seconds` after the last. Returns whether any of it is still moving.
    bool addTo(Frame& frame, const World& world, double seconds);

private:
    struct Footprint {
        Vec3 place;
        double time;
        double strength;
        bool isJoined; ///< To the one before it.
    };
    struct Spark {
        Vec3 origin;
        Vec3 velocity;
        Vec3 pull;
        double time;
        Colour colour;
    };

    /// Forgets everything if this world does not follow from the last.
    void follow(const World& world);
    void leaveFootprints(const World& world);
    void throwSparks(const World& world, Vec2 from, Vec2 way, int count, Colour colour);
    void feelRims(const World& world);
    void addTrail(Frame& frame, double now) const;

    const Course* course_ = nullptr;
    std::int64_t tick_ = 0;
    double clock_ = 0;       ///< At the last step.
    double idleSeconds_ = 0; ///< Since then.
    Vec2 velocity_{0};
    std::deque<Footprint> trail_;
    std::deque<Footprint> tracks_;
    bool isInSand_ = false;
    std::deque<Spark> sparks_;
    Random random_{1};
    double teeter_ = 0; ///< From 0 to 1.
    Vec2 towardsHole_{0};
};

} // namespace roulis
