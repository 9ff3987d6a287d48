// A small sheet that is draped over a surface.
layout(location = 0) in vec4 gridPoint;
uniform vec4 points[49];
uniform mat4 clipFromSea;
uniform vec3 eye;
out vec2 own;
out vec3 position;

void main() {
    own = gridPoint.xy * 2.0 - 1.0;
    position = points[int(gridPoint.w) * 7 + int(gridPoint.z)].xyz;
    gl_Position = clipFromSea * vec4(mix(position + vec3(0.0, 0.0, 0.015), eye, 0.005), 1.0);
}
