// A square that faces the eye, in front of a light.
layout(location = 0) in vec4 corner;
uniform mat4 clipFromSea;
uniform vec3 eye;
uniform vec3 eyeRight;
uniform vec3 eyeUp;
uniform vec4 source; // With the glare's radius.
uniform float clearance;
out vec2 own;

void main() {
    own = corner.xy * 2.0 - 1.0;
    vec3 point = source.xyz + (eyeRight * own.x + eyeUp * own.y) * source.w;
    gl_Position = clipFromSea * vec4(mix(point, eye, min(clearance / max(distance(eye, source.xyz), 0.01), 0.8)), 1.0);
}
