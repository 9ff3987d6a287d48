// A brass diamond. The colour's alpha fills it with enamel.
#include "mark.glsl"

void main() {
    float diamond = abs(own.x) + abs(own.y);
    float inside = below(diamond - 0.74);
    vec3 filling = mix(colour.rgb * 0.25 + 0.04, colour.rgb * 1.4, colour.a) * (floorLight() + 0.2);
    pixel = painted(mix(brass(), filling, inside), below(diamond - 0.98));
}
