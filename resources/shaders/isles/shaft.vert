// A cone of lit air.
layout(location = 0) in vec4 gridPoint;
uniform mat4 clipFromSea;
uniform vec3 eye;
uniform vec3 source;
uniform vec3 axis;  // As long as the cone.
uniform vec2 radii; // At each end.
out vec3 normal;
out vec3 toEye;
out float along;

void main() {
    vec3 side = normalize(cross(axis, vec3(0.03, 0.02, 1.0)));
    normal = side * cos(gridPoint.x * 6.28319) + cross(normalize(axis), side) * sin(gridPoint.x * 6.28319);
    along = gridPoint.y * gridPoint.y;
    vec3 point = source + axis * along + normal * mix(radii.x, radii.y, along);
    toEye = eye - point;
    gl_Position = clipFromSea * vec4(point, 1.0);
}
