// A diamond, which the colour's alpha lights up.
#include "mark.glsl"

void main() {
    float diamond = abs(own.x) + abs(own.y);
    float border = below(diamond - 0.98) - below(diamond - 0.74);
    pixel = painted(colour.rgb * (floorLight() * 0.7 + colour.a * 2.2),
                    border + below(diamond - 0.74) * (0.25 + 0.45 * colour.a));
}
