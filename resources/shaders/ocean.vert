// The bed is a level's TERRAIN, or that of the ISLES of the open sea.
#include "bend.glsl"
#include "sky.glsl"
#include "swell.glsl"
layout(location = 0) in vec4 gridPoint;
uniform vec4 rows[128];
uniform float columnSpacing;
uniform float waveMetres;
uniform float chop; // The share of the ripples that the weather raises.
uniform float patchMetres;
uniform float detailMetres;
uniform float seconds;
uniform float wind;
uniform vec2 downwind;
uniform sampler2D rippleDisplacements;
uniform sampler2D wakes;
uniform vec4 wakeBox;
invariant gl_Position; // Two programs draw the grid between them.
out vec4 ripplePoints;
out vec2 wakePoint;
out vec3 view;
out vec4 shape; // The swell's slope, the foam, and how strong the ripples are.
out vec3 waterLight;
out vec4 air; // The horizon's light on this side, and the haze's share.

#ifdef TERRAIN
#include "terrain_bed.glsl"
#else
#include "isles/bed.glsl"
#endif

void main() {
    vec4 row = rows[int(gridPoint.w)];
    vec2 right = vec2(ahead.y, -ahead.x);
    vec2 rest = ahead * row.x + right * (dot(eye.xy, right) + (gridPoint.x * 2.0 - 1.0) * row.y);
    float spacing = max(row.z, row.y * columnSpacing);
    vec3 swell;
    vec3 point = swellPoint(rest, spacing, swell);
    float shelter = shelterSwell(rest, point, swell);

    // Two sizes of the same ripples, at an odd angle and ratio, never line up into tiles. Gusts bend and
    // roughen them over distances at which even the larger would repeat.
    vec4 gusts = textureLod(noise, (rest - downwind * seconds * 0.6) / (patchMetres * 11.3), 2.0) - 0.5;
    ripplePoints.xy = rest / patchMetres + gusts.ra * 0.5;
    ripplePoints.zw = mat2(0.8, 0.6, -0.6, 0.8) * (rest - downwind * seconds * 0.35) / detailMetres;
#ifdef FROZEN
    ripplePoints.xy -= vec2(downwind.x + downwind.y, downwind.y - downwind.x) * (seconds * 0.14 * inversesqrt(patchMetres));
#endif
    float height = point.z / max(waveMetres, 0.16);
#ifdef SHAPED
    // The ripples are raised above their true height, but not where something floats, which feels only the swell.
    float resolved = clamp(2.0 - spacing * 40.0 / patchMetres, 0.0, 1.0);
    float calm = textureLod(wakes, (point.xy - wakeBox.xy) / wakeBox.zw, 0.0).a;
    vec3 ripple = textureLod(rippleDisplacements, ripplePoints.xy, 0.0).xyz * (resolved * chop * shelter * 1.9);
    point += ripple * (1.0 - calm);
    height += 1.3 * ripple.z / max(waveMetres, 0.2);
#endif

    float surf;
    waterLight = meetBed(rest, point, smoothstep(-1.8, 2.6, height), gusts, surf) * daylight;
    wakePoint = (point.xy - wakeBox.xy) / wakeBox.zw;
    float whitecaps = smoothstep(5.0, 19.0, wind) * shelter * (0.43 + 2.3 * swell.z + 0.4 * gusts.g);
    shape = vec4(swell.xy / (1.0 - swell.z), max(whitecaps, surf), (0.9 + 1.1 * gusts.g) * (0.75 + 0.25 * chop * shelter));

    // A triangle is dropped if land stands well above each of its corners.
    gl_ClipDistance[0] = landOver(point) > 0.3 + 0.4 * spacing ? -1e-4 : 1.0;

    vec3 toEye;
    gl_Position = projectBent(point, toEye);
    // Near the raft the view is steeper than the sky's frame says, or the backs of waves would all be white.
    view = normalize(toEye);
    view = normalize(view + vec3(0.0, 0.0, 0.2 * view.z * (1.0 - lightingTurn.x)));
    air = vec4(haze(-normalize(toEye.xy + 1e-5)), hazeShare(toEye) * 0.8);
}
