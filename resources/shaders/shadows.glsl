// Reads the shade map.
uniform sampler2D shadeMap;
uniform vec4 shadeFromBoard;
uniform float wallHeight;

// Red: how much of the key light reaches the floor. Green: how high its ray is, as a share of a wall, when it
// passes the first wall. Alpha: how much of the sky is open.
vec4 shadeAt(vec2 point) {
    return textureLod(shadeMap, point * shadeFromBoard.xy + shadeFromBoard.zw, 0.0);
}

// The shares of the key light and of the surrounding light that reach a point above the floor.
vec2 lightShares(vec3 point) {
    vec4 shade = shadeAt(point.xy);
    float height = clamp(point.z / wallHeight, 0.0, 1.0);
    return vec2(mix(shade.r, 1.0, smoothstep(0.72, 1.05, height + shade.g)), mix(shade.a, 1.0, height));
}
