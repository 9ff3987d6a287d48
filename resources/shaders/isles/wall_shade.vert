// The soft shade at the foot of a maze's walls. The fourth number of a point is how dark it is.
layout(location = 0) in vec4 point;
uniform mat4 clipFromSea;
uniform vec3 eye;
uniform float strength;
out vec4 colour;

void main() {
    colour = vec4(0.0, 0.0, 0.0, point.w * strength);
    gl_Position = clipFromSea * vec4(mix(point.xyz, eye, 0.003), 1.0);
}
