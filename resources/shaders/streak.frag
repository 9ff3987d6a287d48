// A stroke that fades towards its edges.
in float across;
in vec4 colour;
out vec4 pixel;

void main() {
    pixel = colour * min(1.6 - 1.6 * across * across, 1.0);
}
