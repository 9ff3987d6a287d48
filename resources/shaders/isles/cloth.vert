// A triangle of cloth, held along its luff from the tack to the head. The wind fills it and shakes it.
#include "land_light.glsl"
#include "isles/light.glsl"
layout(location = 0) in vec4 gridPoint;
uniform vec3 tack;
uniform vec3 head;
uniform vec3 clew;
uniform vec3 belly;
uniform vec3 flutter;
uniform float roach; // How far the free edge bulges.
uniform float seconds;
out vec2 uv;
out vec3 light;
out vec3 airLight;

vec3 clothAt(vec2 share) {
    float aft = share.x * (1.0 - share.y) * (1.0 + roach * share.y);
    float full = 4.0 * share.x * (1.0 - share.x * 0.85) * sin(3.0 * (0.1 + 0.9 * share.y)) * (1.0 - 0.5 * share.y);
    return mix(tack, head, share.y) + (clew - tack) * aft + belly * full +
           flutter * (aft * sin(aft * 8.0 + share.y * 3.0 - seconds * 8.0 + tack.z));
}

void main() {
    uv = gridPoint.xy;
    vec3 position = clothAt(uv);
    vec2 inner = min(uv, 0.95);
    vec3 normal = normalize(cross(clothAt(inner + vec2(0.03, 0.0)) - clothAt(inner), clothAt(inner + vec2(0.0, 0.03)) - clothAt(inner)) + 1e-9);
    vec4 air = airBefore(eye - position);
    // Light comes through it from behind.
    light = lightOn(position, 0.3 + 0.65 * abs(dot(normal, towardKey)), 1.0) * (1.0 - air.a);
    airLight = air.rgb;
    gl_Position = clipFromSea * vec4(position, 1.0);
}
