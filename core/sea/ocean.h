// One sea: its wind, its waves and its islands. The frame is in metres, with the mooring at the origin.
#pragma once

#include "core/sea/swell.h"
#include "core/sea/terrain.h"

namespace roulis {

constexpr double seaWaterKilogramsPerCubicMetre = 1025;

struct Ocean {
    Ocean(double windMetresPerSecond, std::uint64_t seed, double clearingMetres)
        : wind(windMetresPerSecond), spectrum(wind, seed), swell(spectrum), terrain{seed, clearingMetres} {}

    double wind; ///< In metres a second, towards `spectrum.downwind`.
    Spectrum spectrum;
    Swell swell;
    Terrain terrain;
};

} // namespace roulis
