// Relief is too shallow for true lighting to show, so it is shaded as on a map: under a low light, paler where it is
// high, and with contour lines.
#include "relief.glsl"
uniform vec2 reliefLight;

// What the floor's colour on the display is multiplied by.
float reliefShade(vec2 point) {
    const float contourStep = 0.0413; // No round number, or a level crest would lie on a contour.
    vec3 relief = reliefAt(point);
    float lit = -3.2 * dot(relief.xy, reliefLight) + 2.0 * relief.z;
    float level = relief.z / contourStep;
    float pixel = fwidth(level) + 1e-5;
    float line = clamp(1.0 - abs(fract(level) - 0.5) / pixel, 0.0, 1.0) * (1.0 - smoothstep(0.2, 0.5, pixel));
    return (1.0 + lit / (1.0 + abs(lit) * (lit > 0.0 ? 3.0 : 1.5))) * (1.0 - 0.3 * line);
}
