// A streak, brightest near its lower end.
in vec2 own;
flat in vec4 colour;
out vec4 pixel;

void main() {
    pixel = colour * (max(1.0 - abs(own.x), 0.0) * clamp(min(0.55 - own.y * 0.55, 6.0 + own.y * 6.0), 0.0, 1.0));
}
