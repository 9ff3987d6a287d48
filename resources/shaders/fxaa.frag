// Fast approximate anti-aliasing: blurs along an edge, in the direction that the four corners' brightness gives.
uniform sampler2D picture;
in vec2 uv;
out vec4 pixel;

vec3 at(vec2 texels) {
    return textureLod(picture, uv + texels / vec2(textureSize(picture, 0)), 0.0).rgb;
}

void main() {
    vec3 middle = texelFetch(picture, ivec2(uv * vec2(textureSize(picture, 0))), 0).rgb;
    vec4 corners = vec4(at(vec2(-0.5, -0.5)).g, at(vec2(0.5, -0.5)).g, at(vec2(-0.5, 0.5)).g, at(vec2(0.5, 0.5)).g);
    float least = min(min(corners.x, corners.y), min(corners.z, corners.w));
    float most = max(max(corners.x, corners.y), max(corners.z, corners.w));
    vec2 edge = vec2(dot(corners, vec4(-1, -1, 1, 1)), dot(corners, vec4(1, -1, 1, -1)));
    edge = clamp(edge / (min(abs(edge.x), abs(edge.y)) + 0.03), -2.2, 2.2) * 0.4;
    vec3 smoothed = (at(edge) + at(-edge)) / 2.0;
    pixel = vec4(mix(middle, smoothed, smoothstep(0.04, 0.1, most - least)), 1.0);
}
