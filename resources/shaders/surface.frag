// Every solid material. Its properties are the defines TEXTURED, POINT_LIT, EMISSIVE, REFLECTIVE and SHADOWED,
// and GLASS if it lets light through.
// FLOOR, WALL, TOP, RIM, MODEL and TABLE say which part it is on. On a raft, a MODEL is CLOTH or UNDER_BOARD.
#include "lighting.glsl"
#include "point_lights.glsl"
#include "relief_shade.glsl"
#include "shadows.glsl"
#include "tone_map.glsl"
#include "viewpoint.glsl"
#ifdef PLANKED
#include "planks.glsl"
#endif

uniform vec3 colour;
uniform vec3 veinColour;
uniform vec3 emission;
uniform float roughness;
uniform float metallic;
uniform float opacity;
uniform sampler2D pattern;

in vec3 position;
in vec3 surfaceNormal;
in vec2 patternPoint;
#ifdef TABLE
in vec2 lampShares;
#endif
#ifdef TOP
flat in float halfWidth;
uniform float bevel;
in vec4 stroke; // Along the wall, across it, its length, and the size of a pixel.
#endif
#ifdef UNDER_BOARD
uniform sampler2D silhouette;
uniform vec4 box;

vec2 coverAt(vec2 point) {
    return textureLod(silhouette, (point - box.xy) / box.zw, 0.0).rg;
}
#endif
out vec4 pixel;

void main() {
    float coverage = 1.0;
#if defined(FLOOR) || defined(TABLE)
    vec3 normal = vec3(0, 0, 1);
#elif defined(TOP)
    vec2 outward = vec2(stroke.x - clamp(stroke.x, 0.0, stroke.z), stroke.y);
    float beyondFlat = length(outward) - halfWidth + bevel;
#ifdef BEVEL
    coverage = clamp(0.8 + (bevel - beyondFlat) / stroke.w, 0.0, 1.0);
    vec2 slope = outward * (clamp(beyondFlat / bevel, 0.0, 1.0) * 1.1 / halfWidth);
    vec3 normal = normalize(vec3(surfaceNormal.xy * slope.x + vec2(-surfaceNormal.y, surfaceNormal.x) * slope.y, 1));
#else
    coverage = clamp(0.8 - beyondFlat / stroke.w, 0.0, 1.0);
    vec3 normal = vec3(0, 0, 1);
#endif
#elif defined(MODEL)
    vec3 normal = normalize(surfaceNormal);
    normal = dot(normal, eye - position) < -0.2 * length(eye - position) ? -normal : normal;
#else
    vec3 normal = normalize(surfaceNormal);
#endif

    vec3 albedo = colour;
    float veins = 0.5;
#ifdef TEXTURED
    veins = texture(pattern, patternPoint).r;
    albedo = mix(colour, veinColour, veins);
#endif
#ifdef PLANKED
    albedo *= betweenPlanks() * betweenPlanks();
#endif

    vec2 shares = vec2(1.0);
#if defined(TABLE)
    shares = lampShares;
#elif defined(UNDER_BOARD)
    vec2 overhead = position.xy - towardKey.xy * (min(position.z, 0.0) / towardKey.z);
    shares -= vec2(1.0, 0.62) * step(position.z, 0.0) * min(vec2(coverAt(overhead).r, coverAt(position.xy).g) * 1.7, 1.0);
#elif defined(SHADOWED) && defined(FLOOR)
    shares = shadeAt(position.xy).ra;
#elif defined(SHADOWED)
    shares = lightShares(position + normal * 0.06);
#endif
#ifdef CLOTH
    vec3 key = keyColour * (0.12 + abs(dot(normal, towardKey))); // The light comes through it.
#else
    vec3 key = keyColour * (max(dot(normal, towardKey), 0.0) * shares.x);
#endif
    vec3 falling = key * (0.7 + 0.3 * shares.y) + surroundingLight(normal) * shares.y;
#ifdef POINT_LIT
    falling += pointLight(position, normal);
#endif
    vec3 light = albedo * falling;

#ifdef REFLECTIVE
    vec3 toEye = normalize(eye - position);
    float edge = glancing(dot(normal, toEye));
    vec3 headOn = mix(vec3(0.035), albedo, metallic);
    vec3 fresnel = headOn + (1.0 - headOn) * (edge * (1.0 - roughness));
    float gloss = highlight(normal, toEye, towardKey, roughness * (0.8 + 0.4 * veins));
#if defined(BEVEL) || defined(RIM)
    // A sharper glint on so narrow a face would break up into dashes.
    gloss = min(gloss, 1.5);
    fresnel = min(fresnel, headOn + 0.05);
#elif defined(TOP)
    gloss /= 1.0 + 0.6 * gloss; // Or, against the sun, the walls would be as pale as the floor.
#endif
#ifdef DULL
    vec3 mirrored = ambient * 1.5; // So rough a surface blurs the surroundings too much to be worth a fetch.
#else
    vec3 mirrored = reflected(reflect(-toEye, normal), roughness);
#endif
    light = light * (1.0 - 0.8 * metallic) + fresnel * mirrored * shares.y + headOn * key * gloss;
#endif
#if defined(FLOOR) && defined(RELIEF)
    light *= pow(max(reliefShade(position.xy), 0.0), 2.4);
#endif
#ifdef EMISSIVE
    light += emission;
#endif
#if defined(DIRECT) && defined(GLASS)
    // Half of the light shows as more than half as bright.
    coverage *= (displayed(light * opacity).g + 1e-4) / (displayed(light).g + 1e-4);
#else
    coverage *= opacity;
#endif
    pixel = vec4(fromLight(light), 1.0) * coverage;
}
