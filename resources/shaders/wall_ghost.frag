// A wall of the floor below, as a dashed line on the floor in hand.
#include "tone_map.glsl"
in vec4 stroke;
flat in float halfWidth;
out vec4 pixel;

void main() {
    float away = length(vec2(stroke.x - clamp(stroke.x, 0.0, stroke.z), stroke.y));
    float dash = step(abs(fract(stroke.x * 4.0) - 0.5), 0.33);
    pixel = vec4(fromDisplay(vec3(0.16, 0.36, 0.68)), 1.0) * (0.75 * dash * clamp(0.5 + (0.04 - away) / stroke.w, 0.0, 1.0));
}
