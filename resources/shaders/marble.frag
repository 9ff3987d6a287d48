// A polished sphere, with a swirl under its clear coat that shows how it spins.
#include "defined.glsl"
#include "lighting.glsl"
#include "point_lights.glsl"
#include "shadows.glsl"
#include "tone_map.glsl"
uniform mat4 clipFromBoard;
uniform mat3 boardFromBall;
uniform vec3 eye;
uniform vec4 ball;
uniform vec3 colour;
uniform vec3 veinColour;
uniform vec3 floorColour;
uniform vec3 wallColour;
uniform float metallic;
uniform float roughness;
uniform float sunk;
uniform float clearness;
uniform float seconds;
uniform vec4 effects[4];
uniform vec4 ghost;
in vec3 position;
out vec4 pixel;

// The share of the vein colour, and a fine dark line beside it.
vec2 swirl(vec3 point, float softness) {
    vec3 folded = abs(point);
#if defined(BANDS)
    float vanes = sin(point.z * 7.0) * 0.4;
#elif defined(SPOTS)
    float vanes = max(max(folded.x, max(folded.y, folded.z)), dot(folded, vec3(0.577))) * 3.0 - 2.95;
#elif defined(QUARTERS)
    float vanes = point.x * point.y * point.z * 3.0 - 0.12;
#elif defined(CLOUDS)
    float vanes = dot(sin(point * 4.0 + 1.7 * sin(point.yzx * 5.0)), vec3(0.25)) - 0.2;
#elif defined(RIVETS)
    float vanes = max(max(folded.x, max(folded.y, folded.z)), dot(folded, vec3(0.577))) * 4.0 - 4.0;
#elif defined(SEAM)
    float vanes = -abs(point.z - 0.45 * (point.x * point.x - point.y * point.y));
#else
    float twist = point.z * 2.3;
    vec2 turned = mat2(cos(twist), sin(twist), -sin(twist), cos(twist)) * point.xy;
    float vanes = turned.x * (turned.x * turned.x - 3.0 * turned.y * turned.y) / max(dot(turned, turned), 0.02);
#endif
#if defined(BANDS) || defined(SPOTS) || defined(QUARTERS) || defined(SEAM)
    float line = 0.0;
#else
    float line = 1.0 - smoothstep(0.03, 0.03 + softness * 2.0, abs(vanes + 0.36));
#endif
    return vec2(smoothstep(-softness, softness, vanes + 0.12), line);
}

#ifdef ROAMING
uniform float sunShare;

// The ground, or else the sky.
vec3 mirrored(vec3 direction, float height) {
    return mix(floorColour * (keyColour * 0.6 + ambient), reflected(direction, roughness), smoothstep(-0.06, 0.06, direction.z));
}
#else
// The board, or else the surroundings.
vec3 mirrored(vec3 direction, float height) {
    vec3 board = mix(floorColour, wallColour, smoothstep(-0.45, -0.25, direction.z));
    board *= (keyColour * 0.6 + ambient) * smoothstep(-1.15, -0.6, direction.z);
    float wallTop = (wallHeight - height) * 1.3;
    return mix(board, reflected(direction, roughness), smoothstep(wallTop - 0.06, wallTop + 0.06, direction.z));
}
#endif

// Each effect is an arc of its bonus's colour, circling the marble.
vec4 halo(vec3 offset, float miss, float softness) {
    float turn = angleOf(vec2(offset.x, offset.y + offset.z)) - seconds * 5.0;
    vec4 sum = vec4(0.0);
    for (int at = 0; at < 4; ++at) {
        float band = 1.0 - smoothstep(0.06, 0.06 + softness, abs(miss - 1.16 - 0.12 * float(at)));
        float share = band * effects[at].a * (0.35 + 0.65 * fract(turn / 3.14159265 + float(at) / 3.0));
        sum += vec4(fromLight(effects[at].rgb * 1.8), 1.0) * share;
    }
    return sum;
}

void main() {
    vec3 ray = normalize(position - eye);
    vec3 offset = (position - ball.xyz) / ball.w;
    offset -= ray * dot(offset, ray);
    float miss = length(offset);
    float softness = fwidth(miss) + 1e-5;
    float coverage = clamp(0.5 + (1.0 - miss) / softness, 0.0, 1.0);
    float facing = sqrt(max(1.0 - miss * miss, 0.0));
    vec3 normal = normalize(offset - ray * facing);
    vec3 point = ball.xyz + normal * ball.w;
    vec4 clip = clipFromBoard * vec4(miss > 1.0 + softness ? position - ray * ball.w : point, 1.0);
    gl_FragDepth = clip.z / clip.w * 0.5 + 0.5;

    // The swirl lies a little way under the surface.
    vec3 inner = refract(ray, normal, 0.7);
    vec2 veins = swirl(normalize(normal + inner * 0.22) * boardFromBall, softness * 1.4 + 0.02);
    float gloss = highlight(normal, -ray, towardKey, 0.2);
#ifdef GHOST
    float rim = 1.0 - facing;
    pixel = vec4(fromDisplay(min(ghost.rgb * (0.7 + 0.3 * veins.x) + gloss * 0.02, 1.0)), 1.0) *
            (coverage * ghost.a * (0.36 + 0.6 * rim));
#else
#ifdef PEARL
    vec3 albedo = colour + 0.13 * cos(facing * 7.0 + normal.z * 2.0 + vec3(0.0, 2.1, 4.2));
    veins = vec2(0.0);
#else
    vec3 albedo = mix(colour, veinColour, veins.x) * (1.0 - 0.75 * veins.y);
#endif
#ifdef ROAMING
    vec2 shares = vec2(sunShare, 1.0);
#else
    vec2 shares = lightShares(point + vec3(0.0, 0.0, 0.08));
#endif
    float wrapped = max(dot(normal, towardKey) * 0.8 + 0.2, 0.0);
    vec3 falling = keyColour * wrapped * shares.x + surroundingLight(normal) * (0.8 + 0.2 * normal.z) +
                   pointLight(point, normal) * 0.6;
    float metal = metallic * (1.0 - 0.7 * veins.x);
    vec3 headOn = mix(vec3(0.07), albedo, metal);
    vec3 light = albedo * falling * (1.0 - 0.85 * metal) * (0.45 + 0.55 * facing) +
                 mix(headOn, vec3(1.0), glancing(facing)) * mirrored(reflect(ray, normal), point.z) +
                 keyColour * (gloss * 0.07 * shares.x);
    light += (effects[0].rgb + effects[1].rgb + effects[2].rgb + effects[3].rgb) * (1.0 - facing) * 0.8;
    pixel = vec4(fromLight(light * (1.0 - sunk)), 1.0) * coverage + halo(offset, miss, softness) * (1.0 - coverage);
    if (pixel.a < 0.02)
        discard;
#endif
#ifdef SEEN_THROUGH
    float outline = smoothstep(0.86 - softness, 0.86, miss) * coverage * pixel.a;
    pixel = mix(pixel * 0.85, vec4(fromDisplay(vec3(1.0)), 1.0), outline) * clearness;
#endif
}
