// The ends of the ways between floors: a DROP and its LANDING, and a lift that goes UP or DOWN. All have the colour
// that is given, and a drop is lit from below, so that it is never taken for a hole.
#include "mark.glsl"

void main() {
    float radius = length(own);
    vec3 enamel = colour.rgb * (floorLight() + 0.25);
#if defined(DROP)
    // A funnel, whose rings run down towards the floor that shows through it.
    vec3 toEye = normalize(eye - vec3(position, 0.0));
    float depth = length(own + toEye.xy / max(toEye.z, 0.3) * (0.8 - radius) * 0.7) / 0.8;
    float rings = smoothstep(0.3, 0.7, abs(fract(depth * 2.5 + seconds * 0.8) * 2.0 - 1.0));
    vec3 funnel = mix(colour.rgb * mix(0.06, 0.7, depth * depth) * (0.55 + 0.45 * rings), ivory * 0.8, below(depth - 0.22));
    pixel = painted(mix(funnel, ivory * (floorLight() + 0.15), ring(0.8, 1.1)), below(radius - 0.96));
#elif defined(LANDING)
    float dashes = below(sin(angleOf(own) * 8.0) - 0.3);
    pixel = painted(enamel, (ring(0.72, 0.86) * dashes + ring(0.3, 0.4)) * 0.8);
#else
#ifdef UP
    vec2 point = own;
#else
    vec2 point = -own;
#endif
    float head = max(abs(point.x) + point.y - 0.6, -point.y);
    float shaft = max(abs(point.x) - 0.2, abs(point.y + 0.2) - 0.3);
    vec3 plate = mix(enamel, ivory * (floorLight() + 0.3), below(min(head, shaft)));
    // It is square, since a switch is round.
    float edge = length(max(abs(own) - 0.6, 0.0)) + 0.6;
    pixel = painted(mix(mix(plate, brass(), below(0.72 - edge)), vec3(0.01), below(0.84 - edge)), below(edge - 0.92));
#endif
}
