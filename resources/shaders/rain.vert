// Each drop falls across the screen again and again, in a new lane each time.
#include "hash.glsl"
#include "tone_map.glsl"
layout(location = 0) in vec4 corner;
layout(location = 1) in vec4 lot;
uniform float count;
uniform float slant;
uniform vec2 pixels;
uniform float seconds;
uniform vec3 dropColour;
out vec2 own;
flat out vec4 colour;

void main() {
    float nearness = lot.x * lot.x;
    float falls = seconds * mix(1.1, 1.9, nearness) + lot.y;
    vec2 middle = vec2(chance(vec2(corner.z, falls), 1) * 2.4 - 1.2, 1.2 - 2.4 * fract(falls));
    own = corner.xy;
    vec2 point = middle + vec2(own.x * max(0.0013 * pixels.y, 0.9) * 2.0 / pixels.x, own.y * mix(0.06, 0.13, nearness));
    point.x -= point.y * slant * pixels.y / pixels.x;
    colour = vec4(displayed(dropColour), 1.0) * min(mix(0.3, 0.6, nearness) * (0.45 + 0.65 * distance(middle, vec2(0.0, -0.16))), 1.0);
    gl_Position = vec4(corner.z < count ? point : vec2(2.0), 0.0, 1.0);
}
