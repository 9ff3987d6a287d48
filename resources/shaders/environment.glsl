// The map of the upper half of the surroundings: a stereographic projection, holding square roots of light.
uniform sampler2D environment;
uniform float brightest;

vec3 decodeLight(vec3 texel) {
    return texel * texel * brightest;
}

vec4 encodeLight(vec3 light) {
    return vec4(sqrt(light / brightest), 1.0);
}

vec3 environmentLight(vec3 direction, float blur) {
    return decodeLight(textureLod(environment, direction.xy / (1.0 + abs(direction.z)) * 0.49 + 0.5, blur).rgb);
}

vec3 directionAt(vec2 texturePoint) {
    vec2 point = (texturePoint - 0.5) / 0.49;
    return normalize(vec3(2.0 * point, max(1.0 - dot(point, point), 0.0)));
}
