#include "tone_map.glsl"
uniform sampler2D worksGrains;
uniform vec3 eye;
uniform vec3 focus;
in vec3 light;
in vec3 airLight;
in vec2 uv;
flat in vec4 channel;
in vec3 position;
out vec4 pixel;

void main() {
    vec3 shown = light;
#ifndef PLANT
    shown *= 1.0 + dot(texture(worksGrains, uv, -0.5) - 0.5, channel);
#endif
#ifdef CUTAWAY
    // What is tall is cut away from between the eye and the player's marble.
    vec3 sight = focus - eye;
    float along = clamp(dot(position - eye, sight) / max(dot(sight, sight), 0.01), 0.0, 1.0);
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
    if (distance(position, eye + sight * along) < min((0.92 - along) * 7.0, 2.4) * (0.8 + 0.2 * dither))
        discard;
#endif
    pixel = vec4(fromLight(shown + airLight), 1.0);
}
