// The one place where a point of the plan is put on its sheet. A floor, or the face of a cube, is only moved, which
// clipFromBoard does, and is CLIPPED to its own part of the plan. A drum is ROLLED and a weave is ARCHED: both are
// BENT. Shading stays in the plan, so it is the eye and the light that are turned: see viewpoint.glsl.
// Before all that, it is lifted by any relief.
#include "relief.glsl"
uniform mat4 clipFromBoard;
uniform vec4 sheetBox; // Its middle, and half its size.
#ifdef BENT
uniform vec3 sheetEye;
uniform vec3 sheetKey;
out vec3 bentEye;
out vec3 bentKey;
#endif

#if defined(ROLLED)
uniform vec2 drum; // The x that is on top, and the radius.

mat3 turnAt(vec2 point) {
    float angle = (point.x - drum.x) / drum.y;
    return mat3(cos(angle), 0, -sin(angle), 0, 1, 0, sin(angle), 0, cos(angle));
}

vec3 bent(vec3 point) {
    return vec3(drum.x, point.y, -drum.y) + turnAt(point.xy)[2] * (drum.y + point.z);
}
#elif defined(ARCHED)
// A bridge's axis divided by its reach, and its centre. A mesh has it at its vertices, and a model as a uniform.
layout(location = 4) in vec4 archOfVertex;
uniform vec4 archOfModel;
uniform float archHeight;

// The slope, and the height.
vec3 archAt(vec2 point) {
    vec4 arch = archOfVertex.xy != vec2(0.0) ? archOfVertex : archOfModel;
    float along = arch.xy == vec2(0.0) ? 1.0 : clamp(dot(point - arch.zw, arch.xy), -1.0, 1.0);
    float rest = 1.0 - along * along;
    return archHeight * rest * vec3(-4.0 * along * arch.xy, rest);
}

mat3 turnAt(vec2 point) {
#if defined(WALL) || defined(MODEL)
    return mat3(1.0); // They stay upright.
#else
    vec3 up = normalize(vec3(-archAt(point).xy, 1.0));
    vec3 east = normalize(vec3(up.z, 0.0, -up.x));
    return mat3(east, cross(up, east), up);
#endif
}

vec3 bent(vec3 point) {
    return vec3(point.xy, point.z + archAt(point.xy).z);
}
#else
mat3 turnAt(vec2 point) {
    return mat3(1.0);
}

vec3 bent(vec3 point) {
    return point;
}
#endif

// What is further than the margin beyond the sheet is cut off.
vec4 clipOf(vec3 point, float margin) {
    point.z += reliefAt(point.xy).z;
#ifdef CLIPPED
    vec2 offset = point.xy - sheetBox.xy;
    gl_ClipDistance[0] = sheetBox.z + margin - offset.x;
    gl_ClipDistance[1] = sheetBox.z + margin + offset.x;
    gl_ClipDistance[2] = sheetBox.w + margin - offset.y;
    gl_ClipDistance[3] = sheetBox.w + margin + offset.y;
#endif
#ifdef BENT
    bentEye = point + (sheetEye - bent(point)) * turnAt(point.xy);
    bentKey = sheetKey * turnAt(point.xy);
    bentKey.z = max(bentKey.z, 0.1);
#endif
    return clipFromBoard * vec4(bent(point), 1.0);
}

// For what is drawn only with its own sheet.
vec4 clipOf(vec3 point) {
    return clipOf(point, 1e4);
}

// At the edge of a cube a wall leans outwards, so that it meets those of the next face in a mitre.
vec2 leanAt(vec2 point) {
#ifdef CUBED
    vec2 offset = point - sheetBox.xy;
    return sign(offset) * step(sheetBox.zw - 0.5, abs(offset));
#else
    return vec2(0.0);
#endif
}

// For a point of a wall. On a bridge, a wall is lower at the crown, and its foot stops at the ground.
vec3 fitWall(vec3 point) {
#if defined(CUBED)
    // What overhangs the edge is drawn in, since the next face has a copy of it in the very same place.
    vec2 overhang = max(abs(point.xy - sheetBox.xy) - sheetBox.zw, 0.0);
    return vec3(point.xy + leanAt(point.xy) * (point.z - 0.2 * overhang), point.z);
#elif defined(ARCHED)
    float height = archAt(point.xy).z;
    return vec3(point.xy, point.z > 0.0 ? point.z * (1.0 - 0.5 * height / archHeight) : max(point.z, -height));
#else
    return point;
#endif
}
