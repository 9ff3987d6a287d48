// Every sound in the game, made from sines and noise. It knows nothing of devices or threads.
#pragma once

#include "app/sound/surf.h"
#include "core/math/random.h"

#include <array>
#include <span>

namespace roulis {

enum class Cue {
    count,
    go,
    wall,
    bumper,
    bonus,
    checkpoint,
    fall,
    respawn,
    effectEnd,
    hop,
    launch,
    landing,
    drop,
    lift,
    splash,
    thud,
    bell,
    tick,
    win,
    timeOut,
    click,
    gateOpen,
    gateShut,
    flap,
    draught,
    magnet,
    ratchet,
    slide,
    crack,
    crumble,
    portal,
    load,
    cannon,
    unlock
};

class Synth {
public:
    static constexpr int samplesPerSecond = 44'100;

    /// Strength runs from 0 to 1, and makes a sound both louder and brighter.
    void play(Cue cue, double strength = 1);
    /// In units a second. The sound dies away by itself unless this is called again, so that a stalled or
    /// paused game does not drone on.
    void roll(double speed);
    Surf& surf() { return surf_; }
    /// From 0 to 1.
    void setVolume(double volume) { gain_ = volume * volume; }

    /// Mono. It allocates nothing, so it may run in an audio callback.
    void render(std::span<float> samples);

private:
    /// A struck note: a sine, or noise, that dies away.
    struct Voice {
        int samplesToWait = 0;
        double radiansPerSample = 0;
        double glidePerSample = 1;
        double decayPerSample = 0;
        double level = 0;
        double phase = 0;
        double attack = 0;
        double openness = 1; ///< Of the filter that muffles its noise.
        double muffled = 0;
    };

    double nextVoiceSample(Voice& voice);
    double nextRollingSample();

    std::array<Voice, 48> voices_{};
    Surf surf_{samplesPerSecond};
    Random noise_{1};
    double gain_ = 1;
    double wantedSpeed_ = 0;
    int rollingSamplesLeft_ = 0;
    double speed_ = 0;
    double turn_ = 0;
    double low_ = 0;
    double band_ = 0;
};

} // namespace roulis
