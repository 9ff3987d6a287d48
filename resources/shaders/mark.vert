#include "fold.glsl"
#include "tone_map.glsl"
layout(location = 0) in vec4 place; // On the board, and within the mark.
layout(location = 1) in vec4 given;
uniform float paintHeight;
uniform float wallHeight;
uniform vec3 eye;
out vec2 position;
out vec2 own;
flat out vec4 colour;

void main() {
    position = place.xy;
    own = place.zw;
#if defined(TINT) || defined(LOCATOR)
    colour = vec4(fromDisplay(given.rgb), given.a);
#else
    colour = given;
#endif
    gl_Position = clipOf(vec3(position, paintHeight), 0.0);
#ifdef HIDDEN_RIM
    // The same place in the picture, but as near to the eye as the top of a wall.
    float height = wallHeight + 0.08;
#ifdef ARCHED
    height += archHeight - archAt(position).z;
#endif
    float share = min(height / max(eye.z, 0.01), 0.5);
    gl_Position = clipFromBoard * vec4(mix(bent(vec3(position, paintHeight + reliefAt(position).z)), eye, share), 1.0);
#endif
}
