// Two beams, back to back, seen from the side as they turn. The lamp flashes as one sweeps past.
#include "tone_map.glsl"
uniform float lamplight;
uniform float seconds;
in vec2 metres;
out vec4 pixel;

void main() {
    float turn = seconds * 0.55;
    float along = abs(metres.x) / (130.0 * abs(sin(turn)) + 1.0);
    float spread = metres.y / (0.7 + 8.0 * along);
    float fade = max(1.0 - along, 0.0);
    float beam = exp(-spread * spread) * fade * fade / (0.8 + 7.0 * along);
    float flash = pow(abs(cos(turn)), 12.0);
    float glare = max(1.0 - length(metres) / 16.0, 0.0) * (2.5 + 14.0 * flash) / (1.0 + dot(metres, metres));
    vec3 light = vec3(1.0, 0.8, 0.46) * ((beam * 0.55 + glare) * lamplight);
#ifdef DIRECT
    // Colours of the display do not add up as light does, so the brighter it is, the more of the sky it hides.
    pixel = vec4(displayed(light), displayed(light).r);
#else
    pixel = vec4(light, 0.0);
#endif
}
