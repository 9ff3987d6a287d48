// Lays the clouds over the map of the clear sky.
#include "environment.glsl"
#include "sky.glsl"
uniform sampler2D clearSky;
in vec2 uv;
out vec4 pixel;

void main() {
    vec4 cloud = cloudLight(directionAt(uv)) * 0.7;
    pixel = encodeLight(decodeLight(texture(clearSky, uv).rgb) * (1.0 - cloud.a) + cloud.rgb);
}
