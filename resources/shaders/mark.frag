// The flat things on the floor, other than those that a kind of item paints for itself.
#include "mark.glsl"

// Darkens light by a share, whichever way the target stores it.
vec4 darkening(float share) {
#ifdef DIRECT
    return vec4(0.0, 0.0, 0.0, 1.0 - sqrt(1.0 - share));
#else
    return vec4(0.0, 0.0, 0.0, share);
#endif
}

void main() {
    float radius = length(own);
#if defined(TINT)
    vec4 shade = shadeAt(position);
    pixel = vec4(colour.rgb * (0.68 + 0.2 * shade.r + 0.12 * shade.a), 1.0) * colour.a;
#elif defined(CHEQUER)
    vec2 waves = sin(position * 6.0 * 3.14159265);
    float dark = abs(below(waves.x) - below(waves.y));
    pixel = painted(mix(vec3(0.85), vec3(0.012), dark) * (floorLight() + 0.2), 1.0);
#elif defined(START)
    float dashes = below(sin(atan(own.y, own.x) * 12.0) - 0.5);
    pixel = painted(colour.rgb * 0.8 * (floorLight() + 0.2),
                    ring(0.84, 0.97) * dashes + ring(0.66, 0.72) * 0.9 + below(radius - 0.66) * 0.3);
#elif defined(TARGET)
    float pulse = 0.5 + 0.5 * sin(radius * 11.0 + seconds * 4.0);
    pixel = painted(mix(colour.rgb * (0.45 + 0.9 * pulse), colour.rgb * 2.6 + 0.5, ring(0.78, 1.1)),
                    below(radius - 0.95));
#elif defined(GLOW)
    float fade = max(1.0 - radius * radius, 0.0);
    pixel = painted(colour.rgb * 1.1, fade * fade * colour.a);
#elif defined(SHADOW)
    pixel = darkening(colour.a * (1.0 - smoothstep(0.45, 1.0, radius)));
#else
    vec3 paint = mix(colour.rgb, fromDisplay(vec3(0.97)), ring(0.56, 1.1)) * below(radius - 0.78);
    pixel = vec4(paint, below(radius - 0.95)) * colour.a;
#endif
}
