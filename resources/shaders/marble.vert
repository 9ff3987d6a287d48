// A square that faces the eye and holds the marble with its halo.
layout(location = 0) in vec4 corner;
uniform mat4 clipFromBoard;
uniform vec3 eye;
uniform vec4 ball;
out vec3 position;

void main() {
    vec3 toEye = normalize(eye - ball.xyz);
    vec3 side = normalize(cross(vec3(1e-3, 1e-3, 1.0), toEye));
    position = ball.xyz + mat2x3(side, cross(toEye, side)) * (corner.xy * 2.0 - 1.0) * ball.w * 1.6;
    gl_Position = clipFromBoard * vec4(position, 1.0);
}
