#include "tone_map.glsl"
layout(location = 0) in vec4 place; // On the board, and across the streak.
layout(location = 1) in vec4 given;
uniform mat4 clipFromBoard;
out float across;
out vec4 colour;

void main() {
    across = place.w;
    colour = vec4(fromDisplay(given.rgb), 1.0) * given.a;
    gl_Position = clipFromBoard * vec4(place.xyz, 1.0);
}
