// The sound of the sea: wind that gusts and whistles, and water that washes against the raft.
#pragma once

#include "core/math/random.h"

namespace roulis {

class Surf {
public:
    explicit Surf(int samplesPerSecond) : sampleSeconds_(1.0 / samplesPerSecond) {}

    /// The wind is in metres a second, and `rush` is how hard the water meets the hull, from 0 to 1. The
    /// sound dies away by itself unless this is called again.
    void blow(double wind, double rush);
    double nextSample();

private:
    /// Moves the value a sample's worth towards another, taking about this long to get there.
    void ease(double& value, double wanted, double seconds) const;
    double nextWindSample();
    double nextWaterSample();

    double sampleSeconds_;
    Random noise_{2};
    double secondsLeft_ = 0;
    double presence_ = 0;
    double wantedStrength_ = 0;
    double strength_ = 0; ///< Of the wind, from 0 to 1.
    double wantedRush_ = 0;
    double rush_ = 0;
    double seconds_ = 0;
    double windLow_ = 0;
    double windBand_ = 0;
    double water_ = 0;
};

} // namespace roulis
