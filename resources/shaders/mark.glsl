// What the shaders of flat things on the floor share. A round one fills the unit circle of `own`.
#include "defined.glsl"
#include "lighting.glsl"
#include "shadows.glsl"
#include "tone_map.glsl"
#include "viewpoint.glsl"
uniform sampler2D noise;
uniform float seconds;
in vec2 position;
in vec2 own;
flat in vec4 colour;
out vec4 pixel;

// 1 where the value is below zero, with an edge one pixel wide.
float below(float value) {
    return clamp(0.5 - value / (length(vec2(dFdx(value), dFdy(value))) + 1e-6), 0.0, 1.0);
}

float ring(float inner, float outer) {
    return below(length(own) - outer) - below(length(own) - inner);
}

vec3 floorLight() {
    vec4 shade = shadeAt(position);
    return keyColour * (towardKey.z * shade.r) + ambient * shade.a;
}

vec4 painted(vec3 light, float coverage) {
    return vec4(fromLight(light), 1.0) * coverage;
}

// What markers are inlaid with, beside the board's own woods.
const vec3 ivory = vec3(0.8, 0.74, 0.6);

vec3 brass() {
    return vec3(0.5, 0.29, 0.06) * (0.75 - 0.5 * dot(own, towardKey.xy)) * (floorLight() + 0.15);
}
