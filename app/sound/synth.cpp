#include "app/sound/synth.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace roulis {
namespace {

constexpr double sampleSeconds = 1.0 / Synth::samplesPerSecond;
constexpr double fullTurn = 2 * std::numbers::pi;
constexpr double inaudible = 1e-4;
constexpr double hiss = 0; ///< In place of a pitch.

struct Note {
    Cue cue;
    double startSeconds;
    double hertz;
    double decaySeconds;
    double level;
    double octavesPerSecond = 0;
    double openness = 1; ///< The lower, the duller a hiss.
};

constexpr std::array score{
    Note{Cue::count, 0, 440, 0.09, 0.3},
    Note{Cue::go, 0, 880, 0.2, 0.3},
    Note{Cue::go, 0, 1319, 0.14, 0.12},
    // The overtones of a struck wooden bar are not harmonic.
    Note{Cue::wall, 0, 310, 0.03, 0.5},
    Note{Cue::wall, 0, 855, 0.016, 0.35},
    Note{Cue::wall, 0, 1675, 0.008, 0.25},
    Note{Cue::wall, 0, hiss, 0.003, 0.3},
    Note{Cue::bumper, 0, 200, 0.08, 0.5, 7},
    Note{Cue::bumper, 0, 1245, 0.1, 0.2},
    Note{Cue::bumper, 0, hiss, 0.004, 0.2},
    Note{Cue::bonus, 0, 988, 0.07, 0.25},
    Note{Cue::bonus, 0.06, 1319, 0.07, 0.25},
    Note{Cue::bonus, 0.12, 1976, 0.16, 0.2},
    Note{Cue::checkpoint, 0, 587, 0.15, 0.28},
    Note{Cue::checkpoint, 0.1, 880, 0.25, 0.25},
    Note{Cue::fall, 0, 520, 0.18, 0.3, -3.5},
    Note{Cue::fall, 0.33, 120, 0.06, 0.55},
    Note{Cue::fall, 0.46, 135, 0.04, 0.25},
    // A whoosh down a chute, and a winch that ends with a chime.
    Note{Cue::drop, 0, hiss, 0.16, 0.5, 0, 0.15},
    Note{Cue::drop, 0, 990, 0.14, 0.2, -2.5},
    Note{Cue::lift, 0, 640, 0.015, 0.3},
    Note{Cue::lift, 0.03, 130, 0.3, 0.25, 0.8},
    Note{Cue::lift, 0.03, hiss, 0.25, 0.3, 0, 0.04},
    Note{Cue::lift, 0.58, 1568, 0.25, 0.2},
    Note{Cue::respawn, 0, 330, 0.08, 0.25, 6},
    Note{Cue::effectEnd, 0, 784, 0.06, 0.16},
    Note{Cue::effectEnd, 0.08, 523, 0.1, 0.16},
    Note{Cue::hop, 0, 260, 0.07, 0.35, 9},
    Note{Cue::hop, 0, hiss, 0.004, 0.15},
    Note{Cue::launch, 0, 180, 0.14, 0.3, 6},
    Note{Cue::launch, 0, hiss, 0.12, 0.3, 0, 0.2},
    Note{Cue::landing, 0, 150, 0.05, 0.6},
    Note{Cue::landing, 0, 410, 0.02, 0.3},
    Note{Cue::landing, 0, hiss, 0.005, 0.25},
    // A slap, spray that falls back, and bubbles, whose pitch rises as they near the surface.
    Note{Cue::splash, 0, hiss, 0.09, 1, 0, 0.1},
    Note{Cue::splash, 0.05, hiss, 0.28, 0.22, 0, 0.5},
    Note{Cue::splash, 0.03, 190, 0.06, 0.4, 7},
    Note{Cue::splash, 0.24, 480, 0.03, 0.14, 9},
    Note{Cue::splash, 0.37, 690, 0.025, 0.1, 9},
    Note{Cue::thud, 0, 85, 0.12, 0.6, -1},
    Note{Cue::thud, 0, hiss, 0.25, 0.9, 0, 0.04},
    Note{Cue::bell, 0, 784, 0.5, 0.22},
    Note{Cue::bell, 0, 1882, 0.25, 0.1},
    Note{Cue::bell, 0.32, 784, 0.7, 0.22},
    Note{Cue::bell, 0.32, 1882, 0.3, 0.1},
    Note{Cue::tick, 0, 1400, 0.025, 0.35},
    Note{Cue::tick, 0, hiss, 0.002, 0.15},
    Note{Cue::win, 0, 523.25, 0.18, 0.25},
    Note{Cue::win, 0.11, 659.26, 0.18, 0.25},
    Note{Cue::win, 0.22, 783.99, 0.18, 0.25},
    Note{Cue::win, 0.36, 1046.5, 0.55, 0.24},
    Note{Cue::win, 0.36, 659.26, 0.55, 0.14},
    Note{Cue::win, 0.36, 261.63, 0.6, 0.18},
    Note{Cue::win, 0.5, 1568, 0.35, 0.08},
    Note{Cue::win, 0.62, 2093, 0.35, 0.06},
    Note{Cue::timeOut, 0, 392, 0.14, 0.3},
    Note{Cue::timeOut, 0.2, 311, 0.14, 0.3},
    Note{Cue::timeOut, 0.4, 233, 0.4, 0.35, -0.2},
    Note{Cue::click, 0, 1900, 0.008, 0.4},
    Note{Cue::click, 0, hiss, 0.003, 0.3},
    Note{Cue::click, 0.05, 620, 0.03, 0.4},
    Note{Cue::gateOpen, 0, hiss, 0.09, 0.5, 0, 0.12},
    Note{Cue::gateOpen, 0, 240, 0.1, 0.22, -3},
    Note{Cue::gateOpen, 0.17, 700, 0.02, 0.25},
    Note{Cue::gateShut, 0, 150, 0.1, 0.22, 3},
    Note{Cue::gateShut, 0.17, 110, 0.06, 0.5},
    Note{Cue::gateShut, 0.17, 930, 0.03, 0.2},
    Note{Cue::flap, 0, 1150, 0.012, 0.3},
    Note{Cue::flap, 0.04, 1010, 0.012, 0.25},
    Note{Cue::flap, 0.08, 880, 0.02, 0.2},
    Note{Cue::draught, 0, hiss, 0.22, 0.6, 0, 0.07},
    Note{Cue::draught, 0.15, hiss, 0.3, 0.35, 0, 0.14},
    Note{Cue::magnet, 0, 100, 0.35, 0.25},
    Note{Cue::magnet, 0, 203, 0.3, 0.15},
    Note{Cue::magnet, 0, 300, 0.25, 0.07},
    Note{Cue::ratchet, 0, 520, 0.012, 0.25},
    Note{Cue::ratchet, 0.07, 520, 0.012, 0.22},
    Note{Cue::ratchet, 0.14, 520, 0.012, 0.18},
    Note{Cue::ratchet, 0.21, 520, 0.012, 0.14},
    Note{Cue::slide, 0, hiss, 0.2, 0.55, 0, 0.03},
    Note{Cue::slide, 0, 95, 0.15, 0.14, 1},
    Note{Cue::crack, 0, hiss, 0.008, 0.45},
    Note{Cue::crack, 0.05, hiss, 0.005, 0.3},
    Note{Cue::crack, 0.13, hiss, 0.012, 0.35, 0, 0.5},
    Note{Cue::crumble, 0, hiss, 0.2, 0.9, 0, 0.06},
    Note{Cue::crumble, 0.1, 170, 0.03, 0.3},
    Note{Cue::crumble, 0.19, 130, 0.04, 0.25},
    Note{Cue::portal, 0, 1200, 0.08, 0.2, -9},
    Note{Cue::portal, 0.08, 400, 0.14, 0.22, 8},
    Note{Cue::load, 0, 190, 0.04, 0.5},
    Note{Cue::load, 0.05, hiss, 0.4, 0.12, 0, 0.9},
    Note{Cue::cannon, 0, 110, 0.16, 0.7, -4},
    Note{Cue::cannon, 0, hiss, 0.14, 1, 0, 0.1},
    Note{Cue::unlock, 0.25, 1500, 0.01, 0.3},
    Note{Cue::unlock, 0.33, 659.26, 0.3, 0.22},
    Note{Cue::unlock, 0.45, 987.77, 0.5, 0.22},
};

} // namespace

void Synth::play(Cue cue, double strength) {
    strength = std::clamp(strength, 0.0, 1.0);
    for (const Note& note : score) {
        if (note.cue != cue)
            continue;
        const double hertz = note.hertz * (0.85 + 0.15 * strength);
        *std::ranges::min_element(voices_, {}, &Voice::level) = {
            .samplesToWait = static_cast<int>(note.startSeconds * samplesPerSecond),
            .radiansPerSample = fullTurn * hertz * sampleSeconds,
            .glidePerSample = std::exp2(note.octavesPerSecond * sampleSeconds),
            .decayPerSample = std::exp(-sampleSeconds / note.decaySeconds),
            .level = note.level * strength,
            .openness = note.openness};
    }
}

void Synth::roll(double speed) {
    wantedSpeed_ = speed;
    rollingSamplesLeft_ = samplesPerSecond / 4;
}

double Synth::nextVoiceSample(Voice& voice) {
    if (voice.level < inaudible)
        return 0;
    if (voice.samplesToWait > 0) {
        --voice.samplesToWait;
        return 0;
    }
    voice.attack += (1 - voice.attack) * 0.04; // Starting at full level would click.
    voice.level *= voice.decayPerSample;
    voice.radiansPerSample *= voice.glidePerSample;
    voice.phase += voice.radiansPerSample;
    if (voice.radiansPerSample == hiss)
        voice.muffled += (noise_.between(-1, 1) - voice.muffled) * voice.openness;
    const double wave = voice.radiansPerSample == hiss ? voice.muffled : std::sin(voice.phase);
    return wave * voice.level * voice.attack;
}

/// Noise through a resonant filter that opens with speed, throbbing as the marble turns.
double Synth::nextRollingSample() {
    if (rollingSamplesLeft_ > 0)
        --rollingSamplesLeft_;
    else
        wantedSpeed_ = 0;
    speed_ += (wantedSpeed_ - speed_) * (sampleSeconds / 0.03);
    if (speed_ < inaudible && wantedSpeed_ == 0)
        return speed_ = 0;

    const double share = speed_ / (speed_ + 4);
    const double opening = fullTurn * (110 + 700 * share) * sampleSeconds;
    low_ += opening * band_;
    band_ += opening * (noise_.between(-1, 1) - low_ - 0.7 * band_);
    turn_ = std::fmod(turn_ + 24 * share * fullTurn * sampleSeconds, fullTurn);
    return low_ * share * (0.9 + 0.15 * std::sin(turn_));
}

void Synth::render(std::span<float> samples) {
    for (float& sample : samples) {
        double sum = nextRollingSample() + surf_.nextSample();
        for (Voice& voice : voices_)
            sum += nextVoiceSample(voice);
        sample = static_cast<float>(std::tanh(sum) * gain_);
    }
}

} // namespace roulis
