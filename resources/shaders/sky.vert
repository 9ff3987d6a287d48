// Covers the viewport at the far plane, down to where the sea is sure to hide it.
layout(location = 0) in vec4 corner;
uniform mat3 skyFromScreen;
uniform float lowestSlope;
out vec2 uv;

void main() {
    uv = corner.xy;
    gl_Position = vec4(uv * 2.0 - 1.0, 1.0, 1.0);
    gl_ClipDistance[0] = (skyFromScreen * gl_Position.xyz).z - lowestSlope;
}
