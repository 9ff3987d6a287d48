// What shiny things reflect on the table: a dim room, a lamp, and a window with four panes.
#include "lighting.glsl"
in vec2 uv;
out vec4 pixel;

void main() {
    vec3 direction = directionAt(uv);
    vec3 light = mix(bounce * 1.3, ambient * 1.5, direction.z);
    light += keyColour * 7.0 * smoothstep(0.955, 0.985, dot(direction, towardKey));
    vec3 window = normalize(vec3(0.75, -0.45, 0.62));
    vec3 side = normalize(cross(window, vec3(0, 0, 1)));
    vec2 onPane = abs(vec2(dot(direction, side), dot(direction, cross(side, window))));
    vec2 panes = smoothstep(0.015, 0.04, onPane) * (1.0 - smoothstep(0.28, 0.33, onPane));
    light += vec3(3.4, 3.9, 4.6) * panes.x * panes.y * step(0.0, dot(direction, window));
    pixel = encodeLight(light);
}
