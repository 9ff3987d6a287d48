#include "stroke.glsl"
#include "tone_map.glsl"
layout(location = 2) in vec4 given;
layout(location = 3) in vec4 neighbours; // The points before and after the segment.
uniform float paintHeight;
out vec4 stroke; // The point, half the width, and the size of a pixel.
flat out vec4 around;
flat out float span;
flat out vec4 colour;

void main() {
    float pixel = pixelSize();
    float halfWidth = max(corner.z, pixel * 0.8);
    stroke = vec4(strokeCorner(vec2(halfWidth + pixel), vec2(halfWidth + pixel)), halfWidth, pixel);
    span = strokeLength();
    around = vec4((neighbours.xy - segment.xy) * boardFromStroke(), (neighbours.zw - segment.zw) * boardFromStroke());
    colour = vec4(fromDisplay(given.rgb), 1.0) * given.a;
    gl_Position = clipOf(vec3(onBoard(stroke.xy), paintHeight), 0.0);
}
