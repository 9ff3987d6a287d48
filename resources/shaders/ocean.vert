#include "bend.glsl"
#include "sky.glsl"
#include "swell.glsl"
layout(location = 0) in vec4 gridPoint;
uniform vec4 rows[96];
uniform float columnSpacing;
uniform float waveMetres;
uniform float patchMetres;
uniform float seconds;
uniform float wind;
uniform vec2 downwind;
uniform sampler2D rippleDisplacements;
uniform sampler2D seaBed;
uniform float seaBedMetres;
uniform sampler2D silhouette;
uniform vec4 box;
uniform mat4 boardFromSea;
uniform vec3 towardKey;
out vec4 ripplePoints;
out vec3 toEye;
out vec4 shape; // The swell's slope, the foam, and the share of sunlight.
out vec3 waterLight;
out vec4 air;

vec2 hullAt(vec2 onBoard) {
    return textureLod(silhouette, (onBoard - box.xy) / box.zw, 0.0).rg;
}

// What comes back out of the water. Red is absorbed first, so the sand shows turquoise, then fades to blue.
vec3 waterColour(float depth, float crest) {
    vec3 deep = mix(vec3(0.002, 0.026, 0.062), vec3(0.008, 0.115, 0.13), crest);
    return mix(deep, vec3(0.5, 0.5, 0.36), exp(-depth * vec3(1.1, 0.3, 0.27)));
}

void main() {
    vec4 row = rows[int(gridPoint.w)];
    vec2 right = vec2(ahead.y, -ahead.x);
    vec2 rest = ahead * row.x + right * (dot(eye.xy, right) + (gridPoint.x * 2.0 - 1.0) * row.y);
    float spacing = max(row.z, row.y * columnSpacing);
    vec3 swell;
    vec3 point = swellPoint(rest, spacing, swell);

    // Two sizes of the same ripples, at an odd angle and ratio, never line up into tiles.
    ripplePoints.xy = rest / patchMetres;
    ripplePoints.zw = mat2(0.8, 0.6, -0.6, 0.8) * rest / patchMetres * 3.17;
#ifdef LIVE
    float resolved = clamp(2.0 - spacing * 40.0 / patchMetres, 0.0, 1.0);
    point += textureLod(rippleDisplacements, ripplePoints.xy, 0.0).xyz * resolved;
#else
    float travel = seconds * 0.22 * inversesqrt(patchMetres);
    ripplePoints -= vec4(downwind, downwind.yx * vec2(1.6, -1.6)) * travel;
#endif

    vec2 onBed = rest / seaBedMetres;
    float offMap = smoothstep(0.4, 0.5, max(abs(onBed.x), abs(onBed.y)));
    float depth = max(mix(-textureLod(seaBed, onBed + 0.5, 0.0).r, 12.0, offMap), 0.0);
    float crest = smoothstep(-1.2, 2.6, point.z / waveMetres);
    point.z *= 0.25 + 0.75 * smoothstep(0.0, 5.0, depth);

    // The hull presses the water down, so no wave ever covers the maze.
    vec3 onBoard = (boardFromSea * vec4(point, 1.0)).xyz;
    vec2 hull = hullAt(onBoard.xy);
    point.z -= max(onBoard.z + 0.3, 0.0) / boardFromSea[2].z * smoothstep(0.0, 0.1, hull.g);
    float sunlit = 1.0 - 0.75 * min(hullAt(onBoard.xy + towardKey.xy * (0.4 - onBoard.z) / towardKey.z).r * 2.5, 1.0);

    float whitecaps = smoothstep(5.0, 19.0, wind) * (0.22 + 2.0 * swell.z);
    float surf = (1.0 - smoothstep(0.0, 1.6, depth)) * (0.6 + 0.2 * sin(depth * 5.0 + seconds * 1.3));
    float wash = min(sqrt(hull.g) * 1.25, 0.8);
    shape = vec4(swell.xy / (1.0 - swell.z), max(whitecaps, max(surf, wash)), sunlit);

    gl_Position = projectBent(point, toEye);
    vec3 daylight = sunColour * (0.12 + 0.5 * max(towardSun.z, 0.0)) * sunlit + (zenith + horizon) * 0.55;
    waterLight = waterColour(depth, crest) * daylight;
    air = vec4(haze(-normalize(toEye.xy)), 1.0) * hazeShare(length(toEye.xy)) * 0.9;
}
