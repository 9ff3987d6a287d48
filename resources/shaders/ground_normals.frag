// The heights have a border one texel wide, so that neighbouring chunks agree along their edges.
uniform sampler2D heights;
uniform float spacing;
out vec4 pixel;

float at(int x, int y) {
    return texelFetch(heights, ivec2(gl_FragCoord.xy) + 1 + ivec2(x, y), 0).r;
}

void main() {
    pixel = vec4(normalize(vec3(at(-1, 0) - at(1, 0), at(0, -1) - at(0, 1), 2.0 * spacing)) * 0.5 + 0.5, 1.0);
}
