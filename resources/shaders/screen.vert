// Covers the viewport, at the far plane.
layout(location = 0) in vec4 corner;
out vec2 uv;

void main() {
    uv = corner.xy;
    gl_Position = vec4(uv * 2.0 - 1.0, 1.0, 1.0);
}
