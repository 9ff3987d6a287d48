// A soft spot or a ring, cut to the plan of the prism that it lies on.
#include "tone_map.glsl"
uniform vec4 colour;
uniform vec2 ring; // Its radius and half its width, as shares of the sheet's.
uniform mat4 prismFromSea;
uniform vec3 plan; // The half size and the roundness.
in vec2 own;
in vec3 position;
out vec4 pixel;

void main() {
    vec2 beyond = abs((prismFromSea * vec4(position, 1.0)).xy) - plan.xy;
    float within = step(length(max(beyond, 0.0)), plan.z + 1e-3);
    float share = 1.0 - smoothstep(0.4, 1.0, abs(length(own) - ring.x) / ring.y);
    pixel = vec4(fromLight(colour.rgb), 1.0) * (colour.a * share * within);
}
