// A quarter-size picture of the light that is too bright for the display.
uniform sampler2D picture;
in vec2 uv;
out vec4 pixel;

void main() {
    vec2 texel = 1.0 / vec2(textureSize(picture, 0));
    vec3 sum = vec3(0.0);
    for (int corner = 0; corner < 4; ++corner) {
        vec3 light = textureLod(picture, uv + texel * vec2(corner % 2 * 2 - 1, corner / 2 * 2 - 1), 0.0).rgb;
        sum += clamp(light - 1.0, 0.0, 12.0);
    }
    pixel = vec4(sum / 4.0, 1.0);
}
