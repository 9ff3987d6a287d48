// The Gerstner waves of core/sea/swell.h.
uniform vec4 waves[12]; // The wave vector, the amplitude and the phase.

// Where the water from this rest position is. Waves too short for a grid of this spacing are left out.
// `shape` gets the slope, and how far the surface is squeezed.
vec3 swellPoint(vec2 rest, float spacing, out vec3 shape) {
    vec3 point = vec3(rest, 0.0);
    shape = vec3(0.0);
    for (int at = 0; at < 12; ++at) {
        float number = length(waves[at].xy);
        float amplitude = waves[at].z * clamp(2.0 - number * spacing, 0.0, 1.0);
        float phase = dot(waves[at].xy, rest) + waves[at].w;
        vec2 turn = vec2(cos(phase), sin(phase)) * amplitude;
        point += vec3(waves[at].xy * (-turn.y / number), turn.x);
        shape += vec3(waves[at].xy * -turn.y, number * turn.x);
    }
    return point;
}
