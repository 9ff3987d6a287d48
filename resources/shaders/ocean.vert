#include "bend.glsl"
#include "sky.glsl"
#include "swell.glsl"
layout(location = 0) in vec4 gridPoint;
uniform vec4 rows[128];
uniform float columnSpacing;
uniform float waveMetres;
uniform float patchMetres;
uniform float detailMetres;
uniform float seconds;
uniform float wind;
uniform vec2 downwind;
uniform sampler2D rippleDisplacements;
uniform sampler2D seaBed;
uniform float seaBedMetres;
uniform mat4 raftFromSea;
uniform vec3 hullHalfSize;
uniform vec4 wakeBox;
out vec4 ripplePoints;
out vec2 wakePoint;
out vec3 view;
out vec4 shape; // The swell's slope, the foam, and how strong the ripples are.
out vec3 waterLight;
out vec4 air; // The horizon's light on this side, and the haze's share.

// What comes back out of the water. Red is absorbed first, so the sand shows turquoise, then fades to blue.
vec3 waterColour(float depth, float crest) {
    vec3 deep = mix(vec3(0.003, 0.036, 0.085), vec3(0.008, 0.115, 0.15), crest);
    return mix(deep, vec3(0.46, 0.5, 0.38), exp(-depth * vec3(1.1, 0.36, 0.32)));
}

// The hull presses the water down, so no wave ever comes up through the maze.
float pressedByHull(vec3 point) {
    vec3 onRaft = (raftFromSea * vec4(point, 1.0)).xyz / hullHalfSize;
    float under = 1.0 - smoothstep(1.0, 1.5, max(abs(onRaft.x), abs(onRaft.y)));
    return max(onRaft.z - 0.6, 0.0) * hullHalfSize.z * under * 0.85;
}

void main() {
    vec4 row = rows[int(gridPoint.w)];
    vec2 right = vec2(ahead.y, -ahead.x);
    vec2 rest = ahead * row.x + right * (dot(eye.xy, right) + (gridPoint.x * 2.0 - 1.0) * row.y);
    float spacing = max(row.z, row.y * columnSpacing);
    vec3 swell;
    vec3 point = swellPoint(rest, spacing, swell);

    // Two sizes of the same ripples, at an odd angle and ratio, never line up into tiles. Gusts bend and
    // roughen them over distances at which even the larger would repeat.
    vec4 gusts = textureLod(noise, (rest - downwind * seconds * 0.6) / (patchMetres * 11.3), 2.0) - 0.5;
    ripplePoints.xy = rest / patchMetres + gusts.ra * 0.5;
    ripplePoints.zw = mat2(0.8, 0.6, -0.6, 0.8) * (rest - downwind * seconds * 0.35) / detailMetres;
#ifdef LIVE
    float resolved = clamp(2.0 - spacing * 40.0 / patchMetres, 0.0, 1.0);
    point += textureLod(rippleDisplacements, ripplePoints.xy, 0.0).xyz * resolved;
#else
    ripplePoints.xy -= vec2(downwind.x + downwind.y, downwind.y - downwind.x) * (seconds * 0.14 * inversesqrt(patchMetres));
#endif

    vec2 onBed = rest / seaBedMetres;
    float offMap = smoothstep(0.4, 0.5, max(abs(onBed.x), abs(onBed.y)));
    float depth = max(mix(-textureLod(seaBed, onBed + 0.5, 0.0).r, 12.0, offMap), 0.0);
    float crest = smoothstep(-1.8, 2.6, point.z / max(waveMetres, 0.16));
    point.z *= 0.25 + 0.75 * smoothstep(0.0, 4.0, depth);
    point.z -= pressedByHull(point);
    wakePoint = (point.xy - wakeBox.xy) / wakeBox.zw;

    float whitecaps = smoothstep(5.0, 19.0, wind) * (0.43 + 2.3 * swell.z + 0.4 * gusts.g);
    float surf = (1.0 - smoothstep(0.0, 1.4, depth)) * (0.65 + 0.2 * sin(depth * 5.0 + seconds * 1.3));
    shape = vec4(swell.xy / (1.0 - swell.z), max(whitecaps, surf), 0.9 + 1.1 * gusts.g);

    vec3 toEye;
    gl_Position = projectBent(point, toEye);
    // Near the raft the view is steeper than the sky's frame says, or the backs of waves would all be white.
    view = normalize(toEye);
    view = normalize(view + vec3(0.0, 0.0, 0.2 * view.z * (1.0 - lightingTurn.x)));
    waterLight = waterColour(depth, crest) * daylight;
    air = vec4(haze(-normalize(toEye.xy + 1e-5)), hazeShare(toEye) * 0.8);
}
