// What render/open_sea/models/solids.h builds. A PLANT sways, and one that is NEAR bends away from the marbles.
#include "land_light.glsl"
#include "isles/light.glsl"
layout(location = 0) in vec4 point;  // With how freely it sways.
layout(location = 1) in vec4 normal; // With the share of the sun that reaches it.
layout(location = 2) in vec4 paint;  // With its glow.
layout(location = 3) in vec4 grain;  // The place on the texture, the channel, and the share of the tint.
uniform mat4 seaFromModel;
uniform vec3 tint;
uniform float lit;
uniform float nearer; // It wins against ground that is level with it.
uniform float seconds;
uniform vec2 breeze;
uniform vec4 marbles[8];
uniform float shrinkMetres; // Undergrowth has sunk out of sight by this distance.
out vec3 light;
out vec3 airLight;
out vec2 uv;
flat out vec4 channel;
out vec3 position;

vec3 swayed(vec3 place, float freedom) {
    float gust = sin(seconds * 1.7 + place.x * 0.5 + place.y * 0.3) + 0.4 * sin(seconds * 4.3 + place.y * 2.1 + place.z);
    place += vec3(breeze * (0.7 + 0.6 * gust), 0.03 * gust) * freedom;
#ifdef NEAR
    for (int at = 0; at < 8; ++at) {
        vec3 offset = place - marbles[at].xyz;
        float push = max(1.0 - dot(offset, offset) * 0.9, 0.0) * marbles[at].w * min(freedom, 0.7);
        place += vec3(offset.xy * inversesqrt(dot(offset.xy, offset.xy) + 0.01), -0.7) * push;
    }
#endif
#ifdef UNDERGROWTH
    place.z -= (freedom + 0.1) * 1.1 * smoothstep(shrinkMetres * 0.7, shrinkMetres, distance(place, eye));
#endif
    return place;
}

void main() {
    position = (seaFromModel * vec4(point.xyz, 1.0)).xyz;
#ifdef PLANT
    position = swayed(position, point.w);
#endif
    vec3 facing = mat3(seaFromModel) * normal.xyz;
    vec4 air = airBefore(eye - position);
    vec3 falling = lightOn(position, max(dot(facing, towardKey), 0.0) * normal.w, 0.8 + 0.2 * facing.z);
    // Sunlit ground throws some light back on to what stands on it.
    falling += sunlight * vec3(0.13, 0.11, 0.07) * (1.0 - facing.z);
    light = paint.rgb * mix(vec3(1.0), tint, grain.w) * falling * (1.0 - air.a);
    airLight = air.rgb + vec3(1.0, 0.66, 0.24) * (paint.a * lit);
    uv = grain.xy;
    channel = vec4(equal(ivec4(grain.z), ivec4(1, 2, 3, 4))) * 2.0;
    gl_Position = clipFromSea * vec4(mix(position, eye, nearer), 1.0);
}
