// A quad around a segment, in the segment's own frame: x along it from its start, and y to its left.
#include "fold.glsl"
layout(location = 0) in vec4 segment;
layout(location = 1) in vec4 corner;
uniform float pixelAtUnitDepth;

float strokeLength() {
    return distance(segment.xy, segment.zw);
}

mat2 boardFromStroke() {
    vec2 along = strokeLength() > 0.0 ? normalize(segment.zw - segment.xy) : vec2(1, 0);
    return mat2(along, -along.y, along.x);
}

// This vertex's corner of a quad that reaches so far behind and ahead of the segment, on each axis.
vec2 strokeCorner(vec2 behind, vec2 ahead) {
    return mix(-behind, ahead + vec2(strokeLength(), 0.0), corner.xy);
}

vec2 onBoard(vec2 inStroke) {
    return segment.xy + boardFromStroke() * inStroke;
}

// In board units, at this vertex's end of the segment.
float pixelSize() {
    return (clipFromBoard * vec4(bent(vec3(mix(segment.xy, segment.zw, corner.x), 0.0)), 1.0)).w * pixelAtUnitDepth;
}
