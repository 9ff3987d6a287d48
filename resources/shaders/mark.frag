// The flat things on the floor, other than those that a kind of item paints for itself.
#include "mark.glsl"
uniform vec4 ball;

// Darkens light by a share, whichever way the target stores it.
vec4 darkening(float share) {
#ifdef DIRECT
    return vec4(0.0, 0.0, 0.0, 1.0 - sqrt(max(1.0 - share, 0.0)));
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
    pixel = painted(mix(ivory, colour.rgb, dark) * (floorLight() + 0.15), 1.0);
#elif defined(START)
    float spokes = below(0.6 - cos(angleOf(own) * 4.0)) * ring(0.5, 0.8);
    pixel = painted(mix(colour.rgb * floorLight(), brass(), ring(0.8, 0.9)), ring(0.74, 0.96) + spokes * 0.8);
#elif defined(TARGET)
    vec3 enamel = colour.rgb * (0.75 + 0.25 * below(sin(radius * 14.0))) * (floorLight() + 0.25);
    pixel = painted(mix(enamel, brass(), ring(0.7, 1.1)), below(radius - 0.95));
#elif defined(BOON)
    pixel = painted(mix(ivory * floorLight(), brass(), ring(0.74, 1.1)), below(radius - 0.95) * 0.9);
#elif defined(SCALLOP) // Its ribs fan out from the hinge.
    vec2 fan = own + vec2(0.0, 0.72);
    float rib = abs(sin(angleOf(vec2(max(fan.y, 0.01), fan.x)) * 8.0));
    float valve = max(length(own - vec2(0.0, 0.04)) - 0.82 - 0.1 * rib, abs(fan.x) * 0.5 - fan.y);
    float shell = min(valve, max(abs(own.x) - 0.36, abs(own.y + 0.66) - 0.17));
    vec3 enamel = mix(vec3(0.0, 0.1, 0.14), vec3(0.01, 0.27, 0.32), smoothstep(0.0, 0.6, rib));
    pixel = painted(mix(brass(), enamel * (floorLight() + 0.2), below(shell + 0.07)), below(shell));
#elif defined(BANE)
    float teeth = 0.72 + 0.26 * abs(2.0 * fract(angleOf(own) * 10.0 / 6.2831853) - 1.0);
    pixel = painted(vec3(0.42, 0.02, 0.015) * (floorLight() + 0.2), below(radius - teeth) - 0.6 * below(radius - 0.5));
#elif defined(HIDDEN_RIM)
    float pastMarble = length(cross(normalize(vec3(position, 0.0) - eye), ball.xyz - eye)) - ball.w;
    pixel = painted(mix(vec3(0.01), brass() * 0.8, ring(0.87, 1.1)), ring(0.74, 0.97) * 0.8 * below(-pastMarble));
#elif defined(DOT)
    pixel = painted(colour.rgb * 1.3 * below(radius - 0.7), below(radius - 0.95));
#elif defined(HOLE_DOT)
    pixel = painted(vec3(0.8, 0.5, 0.12) * ring(0.62, 1.1), below(radius - 0.95));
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
