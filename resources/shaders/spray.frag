in vec2 own;
flat in vec4 colour;
out vec4 pixel;

void main() {
    pixel = colour * (1.0 - smoothstep(0.5, 1.0, length(own)));
}
