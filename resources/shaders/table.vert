// The table's top. The lamp's pool of light and the board's shadow are both soft, so its vertices hold them.
// CHANGES cuts away all that looks as it would under a level board.
#ifdef MATTE
#include "matte.glsl"
#endif
layout(location = 0) in vec4 gridPoint;
uniform mat4 clipFromBoard;
uniform mat4 tiltedFromWorld;
uniform mat4 levelFromWorld;
uniform vec4 pool; // Its middle, the table's height, and its radius.
uniform vec3 towardLamp;
uniform sampler2D silhouette;
uniform vec4 box;
uniform float patternScale;
out vec3 position;
out vec3 surfaceNormal;
out vec2 patternPoint;
out vec2 lampShares;

float boardShadow(mat4 boardFromWorld) {
    vec3 from = (boardFromWorld * vec4(position, 1.0)).xyz;
    vec3 along = mat3(boardFromWorld) * towardLamp;
    vec2 onBoard = from.xy - along.xy * (from.z / max(along.z, 0.1));
    vec2 cover = textureLod(silhouette, (onBoard - box.xy) / box.zw, 0.0).rg;
    return 0.3 * min(cover.r * 1.6, 1.0) + 0.7 * min(cover.g * 1.5, 1.0);
}

void main() {
    // The grid is even under the board, and then spreads out to the horizon.
    vec2 even = gridPoint.xy * 2.0 - 1.0;
    vec2 spread = even * (1.25 + 2.0 * pow(abs(even), vec2(6.0))) + step(0.999, abs(even)) * even * 300.0;
    position = vec3(pool.xy + spread * pool.w, pool.z);
    surfaceNormal = vec3(0, 0, 1);
    patternPoint = position.xy * patternScale;
    float lamp = 0.07 + 1.1 / (1.0 + 0.5 * pow(dot(spread, spread), 1.4));
    float shadow = boardShadow(tiltedFromWorld);
    lampShares = lamp * (1.0 - vec2(0.95, 0.5) * shadow);
#ifdef CHANGES
    gl_ClipDistance[0] = abs(shadow - boardShadow(levelFromWorld)) - 0.015; // About one level of the display.
#endif
#ifdef MATTE
    lightVertex(surfaceNormal, lampShares);
#endif
    gl_Position = clipFromBoard * vec4(position, 1.0);
}
