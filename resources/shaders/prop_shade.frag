out vec4 pixel;

void main() {
    pixel = vec4(0.0, 0.5, 1.0, 0.0);
}
