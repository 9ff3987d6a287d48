// Grains, in small dunes.
#include "mark.glsl"

void main() {
    vec4 grains = texture(noise, position * 0.9);
    float dunes = sin(position.y * 30.0 + position.x * 11.0 + 9.0 * texture(noise, position * 0.2).a);
    pixel = painted(colour.rgb * vec3(0.85, 0.74, 0.55) * (0.5 + 0.45 * grains.b + 0.11 * dunes) * floorLight(), 1.0);
}
