// A bell curve nine texels wide, in five fetches that each fall between two.
uniform sampler2D picture;
uniform vec2 stride;
in vec2 uv;
out vec4 pixel;

vec4 pair(float texels) {
    return textureLod(picture, uv + stride * texels, 0.0) + textureLod(picture, uv - stride * texels, 0.0);
}

void main() {
    pixel = textureLod(picture, uv, 0.0) * 0.2 + pair(1.42) * 0.29 + pair(3.33) * 0.11;
}
