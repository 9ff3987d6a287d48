// Each piece is thrown up, slowed by the air, and flutters down.
#include "tone_map.glsl"
layout(location = 0) in vec4 corner;
layout(location = 1) in vec4 chance;
uniform mat4 clipFromBoard;
uniform vec3 source;
uniform float age;
uniform float lifetime;
uniform float size;
flat out vec4 colour;

const vec3 papers[5] = vec3[](vec3(0.05, 0.8, 0.2), vec3(1.0, 0.44, 0.0), vec3(0.26, 0.04, 1.0),
                              vec3(0.0, 0.58, 1.0), vec3(1.0, 0.02, 0.26));

void main() {
    float time = max(age - chance.w * 0.35, 0.0);
    float thrown = 1.0 - exp(-3.2 * time);
    vec2 heading = vec2(cos(chance.x * 6.283), sin(chance.x * 6.283));
    vec3 centre = vec3(heading * sqrt(chance.y) * 3.6, 2.2 + 3.2 * chance.z) * thrown;
    centre += vec3(0.14 * thrown * sin(time * 4.0 + chance.zw * 40.0), -1.25 * time);
    centre.z = max(centre.z, 0.0);

    float tumble = time * (5.0 + 7.0 * chance.z) + chance.y * 20.0;
    vec3 along = vec3(heading.yx * cos(tumble), sin(tumble));
    vec3 across = vec3(-heading.x, heading.y, 0.0);
    float scale = min(time * 12.0, 1.0) * clamp((lifetime - age) * 1.5 - chance.x, 0.0, 1.0);
    vec3 point = centre + (along * corner.x * 0.1 + across * corner.y * 0.055) * scale;
    colour = vec4(fromLight(papers[int(corner.z) % 5] * (0.5 + 1.1 * abs(cos(tumble)))), 1.0);
    gl_Position = clipFromBoard * vec4(source + point * size, 1.0);
}
