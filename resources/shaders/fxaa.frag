// Fast approximate anti-aliasing: blurs along an edge, in the direction that the four corners' brightness gives.
uniform sampler2D picture;
in vec2 uv;
out vec4 pixel;

vec3 at(vec2 texels) {
    return textureLod(picture, uv + texels / vec2(textureSize(picture, 0)), 0.0).rgb;
}

float luma(vec3 colour) {
    return colour.r * 0.35 + colour.g * 0.65;
}

void main() {
    vec3 middle = texelFetch(picture, ivec2(uv * vec2(textureSize(picture, 0))), 0).rgb;
    vec4 corners = vec4(luma(at(vec2(-0.5, -0.5))), luma(at(vec2(0.5, -0.5))), luma(at(vec2(-0.5, 0.5))),
                        luma(at(vec2(0.5, 0.5))));
    float least = min(min(corners.x, corners.y), min(corners.z, corners.w));
    float most = max(max(corners.x, corners.y), max(corners.z, corners.w));
    vec2 edge = vec2(dot(corners, vec4(-1, -1, 1, 1)), dot(corners, vec4(1, -1, 1, -1)));
    vec2 far = clamp(edge / (min(abs(edge.x), abs(edge.y)) * 1.5 + 0.004), -2.5, 2.5);
    vec3 near = (at(far * 0.3) + at(far * -0.3)) / 2.0;
    vec3 wide = (near + (at(far) + at(-far)) / 2.0) / 2.0;
    // The wide taps are dropped if they have strayed off the edge.
    vec3 smoothed = luma(wide) < least || luma(wide) > most ? near : wide;
    pixel = vec4(mix(middle, smoothed, smoothstep(0.03, 0.07, most - least)), 1.0);
}
