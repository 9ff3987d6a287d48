#include "stroke.glsl"
uniform vec4 box;
uniform vec2 shadowSlope;
uniform float wallHeight;
uniform float halfThickness;
out vec2 point;
flat out float halfWidth;
flat out vec4 wall; // The key light's ray from the floor to the walls' height, the length, and occlusion's reach.

void main() {
    wall = vec4(shadowSlope * boardFromStroke() * wallHeight, strokeLength(), min(wallHeight * 0.85, 0.45));
    halfWidth = halfThickness + corner.z;
    vec2 penumbra = vec2(wallHeight * 0.2);
    point = strokeCorner(max(wall.xy + penumbra, wall.w) + halfWidth,
                         max(penumbra - wall.xy, wall.w) + halfWidth);
    gl_Position = vec4((onBoard(point) - box.xy) / box.zw * 2.0 - 1.0, 0.0, 1.0);
}
