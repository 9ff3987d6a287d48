#ifdef MATTE
#include "matte.glsl"
#endif
#include "stroke.glsl"
uniform float wallHeight;
uniform float halfThickness;
uniform float patternScale;
uniform float paintHeight;
uniform float bendingError;
out vec3 position;
out vec3 surfaceNormal; // Here, the wall's direction.
out vec2 patternPoint;
out vec4 stroke;
flat out float halfWidth;

void main() {
    float pixel = pixelSize() * 1.15;
    halfWidth = halfThickness + corner.z;
    vec2 reach = vec2(halfWidth + pixel * 0.8);
    stroke = vec4(strokeCorner(reach, reach), strokeLength(), pixel);
    position = vec3(onBoard(stroke.xy), wallHeight + paintHeight);
#ifdef BENT
    position.z -= 1.4 * bendingError; // Paint is raised by that much, which here would leave a slit.
#endif
    surfaceNormal = vec3(boardFromStroke()[0], 0.0);
    // The grain follows a straight wall. A curve is sawn from a sheet, and has the sheet's.
    patternPoint = (corner.w > 0.0 ? position.xy : position.xy * boardFromStroke()) * patternScale;
#ifdef MATTE
    lightVertex(turnAt(position.xy)[2], vec2(0.9));
#endif
    gl_Position = clipOf(fitWall(position));
}
