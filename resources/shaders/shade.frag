// One wall's part of the shade map: see shadows.glsl.
uniform float wallHeight;
uniform float texel;
uniform float opacity;
in vec2 point;
flat in float halfWidth;
flat in vec4 wall;
out vec4 pixel;

vec2 fromWall(vec2 place) {
    return vec2(place.x - clamp(place.x, 0.0, wall.z), place.y);
}

void main() {
    // How far along the ray it comes nearest to the wall: where it crosses the wall's line, or passes an end.
    vec2 ray = wall.xy + 1e-5;
    float crossing = clamp(-point.y / ray.y, 0.0, 1.0);
    vec2 nearest = vec2(clamp(point.x + ray.x * crossing, 0.0, wall.z), 0.0);
    float along = clamp(dot(nearest - point, ray) / dot(ray, ray), 0.0, 1.0);
    float miss = length(fromWall(point + ray * along)) - halfWidth;
    float penumbra = texel * 0.7 + along * wallHeight * 0.13;
    float lit = smoothstep(-penumbra, penumbra, miss);

    // Occlusion goes by the angle that the wall fills, so two short walls add up to one long one.
    float across = max(abs(point.y), halfWidth);
    vec2 ends = vec2(-point.x, wall.z - point.x);
    vec2 sines = ends * inversesqrt(ends * ends + across * across);
    float near = clamp(1.0 - (length(fromWall(point)) - halfWidth) / wall.w, 0.0, 1.0);
    pixel = vec4(mix(1.0, lit, opacity), max(along, lit), 1.0, (sines.y - sines.x) * near * near * 0.23 * opacity);
}
