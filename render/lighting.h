// The light of a scene, from the time of day and the weather. Colours are linear, and already exposed.
#pragma once

#include "core/level/model/parameters.h"
#include "core/math/vec.h"
#include "render/gl/program.h"

namespace roulis {

struct Weather;

struct Lighting {
    /// What lights the board. It is never so low or so dim that the maze would be hard to read.
    Vec3 towardKey;
    Vec3 key;
    Vec3 ambient; ///< From above.
    Vec3 bounce;  ///< From below.

    // The rest is for the sea. At night the moon stands in for the sun.
    Vec3 towardSun{0, 0, 1};
    Vec3 sun{0};
    Vec3 zenith{0};
    Vec3 horizon{0};
    Vec3 glow{0};                  ///< Added to the sky on the sun's side.
    Vec3 towardLandLight{0, 0, 1}; ///< Further round than the sun, or the islands would always be in shade.
    double night = 0;
    double lamplight = 0; ///< From 0 in full daylight to 1 when lamps have taken over.
    double clouds = 0;

    /// The environment map has 8 bits, and this is the brightness of its white.
    double brightest = 1;

    Uniforms uniforms() const;
};

Weather weatherOf(const Parameters& parameters);

/// The sun stands in the north at noon, and its bearing turns this fast.
Lighting lightingOf(const Weather& weather, double sunDegreesPerHour);
Lighting lightingOf(const Parameters& parameters);

} // namespace roulis
