// The floor, the walls' sides and the frame: a profile swept along centre lines.
#include "fold.glsl"
#ifdef MATTE
#include "matte.glsl"
#include "shadows.glsl"
#endif
layout(location = 0) in vec4 place;  // The centre line, and the direction away from it.
layout(location = 1) in vec4 facing; // The normal from above, the point of the profile, and the distance along.
uniform vec4 profile[10];
uniform float patternScale;
out vec3 position;
out vec3 surfaceNormal;
out vec2 patternPoint;
#ifdef PLANKED
out float plank;
#endif

void main() {
#ifdef FLOOR
    position = vec3(place.xy, profile[0].y);
    surfaceNormal = vec3(0, 0, 1);
    patternPoint = position.xy * patternScale;
    gl_Position = clipOf(position);
#ifdef PLANKED
    plank = dot(place.xy - archOfVertex.zw, archOfVertex.xy) * 6.0;
#endif
#else
#if defined(BENT) || defined(RELIEF)
    // Slicing has put vertices between the points of the profile.
    vec4 point = mix(profile[int(facing.z)], profile[min(int(facing.z) + 1, 9)], fract(facing.z));
#else
    vec4 point = profile[int(facing.z)];
#endif
    position = vec3(place.xy + place.zw * point.x, point.y);
    surfaceNormal = vec3(facing.xy * point.z, point.w);
    gl_Position = clipOf(fitWall(position));
#if defined(CUBED)
    surfaceNormal.z -= min(dot(surfaceNormal.xy, leanAt(position.xy)), 0.0);
#elif defined(ARCHED)
    position = bent(fitWall(position));
#endif
    patternPoint = vec2(facing.w, position.z - point.x + dot(place.xy, facing.xy) * 0.37) * patternScale;
#endif
#if defined(MATTE) && defined(WALL)
    float height = min(position.z / wallHeight, 1.0);
    lightVertex(turnAt(position.xy) * normalize(surfaceNormal), vec2(0.5, 0.55) + vec2(0.3, 0.35) * height);
#elif defined(MATTE)
    lightVertex(turnAt(position.xy) * normalize(surfaceNormal), vec2(1.0));
#endif
#if defined(MATTE) && defined(FLOOR)
    patternPoint = position.xy * shadeFromBoard.xy + shadeFromBoard.zw;
#endif
}
