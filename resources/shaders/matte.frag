// A surface that was lit at its vertices. Each fetch costs a software rasteriser as much as all the rest, so
// there is one at most: the floor's grain is in the shade map, and walls do without.
#include "relief_shade.glsl"
#include "shadows.glsl"
#ifdef PLANKED
#include "planks.glsl"
#endif
uniform sampler2D pattern;
in vec3 tone;
flat in vec3 shadedTone;
flat in vec3 veinTint;
in vec2 patternPoint;
#ifdef TOP
flat in float halfWidth;
uniform float bevel;
in vec4 stroke;
#endif
#if defined(FLOOR) && defined(RELIEF)
in vec3 position;
#endif
out vec4 pixel;

void main() {
#if defined(FLOOR)
    vec4 shade = textureLod(shadeMap, patternPoint, 0.0);
    pixel = vec4(mix(shadedTone, tone, shade.r) * (1.0 + veinTint * shade.b) * (0.55 + 0.45 * shade.a), 1.0);
#ifdef RELIEF
    pixel.rgb *= reliefShade(position.xy);
#endif
#elif defined(TOP)
    float beyondFlat = length(vec2(stroke.x - clamp(stroke.x, 0.0, stroke.z), stroke.y)) - halfWidth + bevel;
    pixel = vec4(tone, 1.0) * clamp(0.8 - beyondFlat / stroke.w, 0.0, 1.0);
#elif defined(TEXTURED) && !defined(WALL)
    pixel = vec4(tone * (1.0 + veinTint * texture(pattern, patternPoint).r), 1.0);
#else
    pixel = vec4(tone, 1.0);
#endif
#ifdef PLANKED
    pixel.rgb *= betweenPlanks();
#endif
}
