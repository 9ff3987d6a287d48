// It is brightest where the eye looks through the most of it.
#include "isles/shine.glsl"
uniform vec3 colour;
uniform float strength;
uniform vec3 axis;
in vec3 normal;
in vec3 toEye;
in float along;
out vec4 pixel;

void main() {
    vec3 across = toEye - axis * (dot(toEye, axis) / dot(axis, axis));
    float facing = dot(normal, across);
    float through = facing * facing / (dot(normal, normal) * dot(across, across) + 1e-6);
    float share = through * through * (1.0 - along) * (1.0 - along) / (1.0 + 1.2 * along) * strength;
    pixel = shining(colour, min(share, 1.0));
}
