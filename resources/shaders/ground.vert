#include "land_light.glsl"
layout(location = 0) in vec4 gridPoint;
uniform vec3 square; // Its corner and its side.
uniform float gridSteps;
uniform float sightMetres;
uniform sampler2D heights;
out vec3 position;
out vec2 uv;
out vec4 air;

void main() {
    // The grid's outer ring is the skirt: it hangs straight down from the ring inside it.
    vec2 share = (gridPoint.zw - 1.0) / gridSteps;
    vec2 within = clamp(share, 0.0, 1.0);
    float samples = float(textureSize(heights, 0).x - 2);
    vec2 texel = within * (samples - 1.0) + 0.5;
    uv = texel / samples;
    position = vec3(square.xy + within * square.z, texelFetch(heights, ivec2(texel) + 1, 0).r);
    float skirt = share == within ? 0.0 : square.z / gridSteps;
    // Land sinks over the edge of sight, as it does over the curve of the earth.
    float sinking = 90.0 * smoothstep(sightMetres * 0.6, sightMetres, distance(position.xy, eye.xy));
    vec3 toEye;
    gl_Position = projectBent(position - vec3(0.0, 0.0, skirt + sinking), toEye);
    air = airBefore(toEye);
}
