// Plays a run out loud, through SDL. With no audio device it is silent, and nothing else changes.
#pragma once

#include "app/sound/synth.h"
#include "core/game/world/world.h"

#include <mutex>

namespace roulis {

struct Ocean;

/// From 0 to 1, for a listener on the open sea.
double loudnessAtSea(const Event& event, std::size_t seat, Vec2 place);

class Speaker {
public:
    Speaker() = default;
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// From 0 to 1. The device is opened by the first volume above 0, so designing never touches it.
    void setVolume(double volume);
    bool hasDevice() const { return device_ != 0; }

    void play(Cue cue, double strength = 1);
    /// Call after each step: sounds the marble's rolling, the step's events, and the clock.
    void follow(const World& world);
    /// The same for a regatta, as heard from this seat's raft.
    void followUnderSail(const World& world, std::size_t seat);
    /// The same on the open sea, for any number of steps. What happens to others is heard only from nearby.
    void followOpenSea(const World& world, std::size_t seat, std::span<const Event> events);
    /// The wind and the waves alone, around a raft whose world is not being stepped.
    void followSea(const Raft& raft, const Ocean& ocean);

private:
    void open();

    std::mutex mutex_; ///< Guards the synth, which SDL's thread also uses.
    Synth synth_;
    std::uint32_t device_ = 0;
    bool triedToOpen_ = false;
};

} // namespace roulis
