// Plays a run out loud, through SDL. With no audio device it is silent, and nothing else changes.
#pragma once

#include "app/sound/synth.h"
#include "core/game/world/world.h"

#include <mutex>

namespace roulis {

struct Ocean;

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
    /// The same for a voyage, as heard from this seat's raft.
    void followUnderSail(const World& world, std::size_t seat);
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
