#include "fold.glsl"
layout(location = 0) in vec4 modelPoint;
layout(location = 1) in vec4 modelNormal;
uniform mat4 boardFromModel;
uniform vec3 modelScale;
uniform float patternScale;
uniform vec4 box;
uniform vec2 shadowSlope;
out vec3 position;
out vec3 surfaceNormal;
out vec2 patternPoint;

void main() {
    position = (boardFromModel * vec4(modelPoint.xyz * modelScale, 1.0)).xyz;
    surfaceNormal = mat3(boardFromModel) * normalize(modelNormal.xyz / modelScale);
    vec3 own = modelPoint.xyz * patternScale;
    patternPoint = vec2(own.y + own.z, own.x * 2.0);
#ifdef FLATTENED
    // Along the key light, on to the shade map. What is under the floor is clipped.
    vec2 shadow = position.xy - shadowSlope * position.z;
    gl_Position = vec4((shadow - box.xy) / box.zw * 2.0 - 1.0, position.z * 1e-3 - 1.0, 1.0);
#else
    gl_Position = clipOf(position);
#endif
}
