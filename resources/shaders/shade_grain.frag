// The shade map before any wall is drawn on it, with the floor's pattern in blue.
uniform sampler2D pattern;
uniform vec4 box;
uniform float patternScale;
in vec2 uv;
out vec4 pixel;

void main() {
    pixel = vec4(1.0, 1.0, texture(pattern, (box.xy + uv * box.zw) * patternScale).r, 1.0);
}
