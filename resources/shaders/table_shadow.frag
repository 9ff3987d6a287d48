uniform sampler2D silhouette;
in vec2 uv;
out vec4 pixel;

void main() {
    vec2 cover = textureLod(silhouette, uv, 0.0).rg;
    float shade = 0.3 * min(cover.r * 1.6, 1.0) + 0.55 * min(cover.g * 1.5, 1.0);
#ifdef DIRECT
    shade = 1.0 - sqrt(1.0 - shade * 1.08);
#endif
    pixel = vec4(0.0, 0.0, 0.0, shade);
}
