// What the compute shaders of the ripples share. A work group does one line of the patch.
const int samples = 128;
const float pi = 3.14159265358979;
layout(binding = 0, rgba32f) writeonly uniform image2D result;
uniform sampler2D previous;
uniform float patchMetres;

vec2 waveVectorOf(ivec2 place) {
    return vec2((place + samples / 2) % samples - samples / 2) * (2.0 * pi / patchMetres);
}

vec2 times(vec2 a, vec2 b) {
    return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}
