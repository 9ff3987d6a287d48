// The bowls, humps and slopes of the floor, if it has RELIEF: see render/board/relief_map.h.
#ifdef RELIEF
uniform sampler2D reliefMap;
uniform vec4 reliefBox;

// The gradient, and the height.
vec3 reliefAt(vec2 point) {
    return textureLod(reliefMap, (point - reliefBox.xy) / reliefBox.zw, 0.0).xyz;
}
#else
vec3 reliefAt(vec2 point) {
    return vec3(0.0);
}
#endif
