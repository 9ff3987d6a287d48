// A well with a brass lip.
#include "mark.glsl"
uniform vec3 floorColour;

void main() {
    // The eye's ray goes on into the well, and meets its side at some depth.
    vec2 mouth = own * 1.15;
    vec3 toEye = normalize(eye - vec3(position, 0.0));
    vec2 slope = -toEye.xy / max(toEye.z, 0.05) + 1e-4;
    float b = dot(mouth, slope) / dot(slope, slope);
    float depth = sqrt(max(b * b + (1.0 - dot(mouth, mouth)) / dot(slope, slope), 0.0)) - b;
    float facing = 0.55 - 0.45 * dot(mouth + slope * depth, towardKey.xy);
    // A side that was paler than the floor would pass for the table, seen through the board.
    vec3 well = min(vec3(0.16, 0.085, 0.04), floorColour * 0.4) * facing * exp(-max(depth, 0.0) * 2.2);
    vec3 lip = vec3(0.62, 0.4, 0.12) * (0.55 - 0.6 * dot(own, towardKey.xy));
    pixel = painted(mix(lip, well, below(length(own) - 0.87)) * (floorLight() + 0.1), below(length(own) - 0.97));
}
