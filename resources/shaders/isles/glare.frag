// A bright core, a halo and four rays. 
#include "isles/shine.glsl"
uniform vec3 colour;
uniform float strength;
in vec2 own;
out vec4 pixel;

void main() {
    float squared = dot(own, own);
    float fade = max(1.0 - sqrt(squared), 0.0);
    float rays = 0.0012 / (abs(own.x * own.y) + 0.003);
    float share = min((fade * 0.3 + rays + 1.3 / (1.0 + squared * 70.0)) * fade * strength, 1.0);
    pixel = shining(mix(colour, vec3(1.0), share * share * 0.7), share);
}
