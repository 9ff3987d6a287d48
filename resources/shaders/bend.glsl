// The sea curves away behind the board: see render/sea/sea_view.h.
uniform mat4 clipFromSea;
uniform vec3 eye;
uniform vec2 ahead;
uniform vec3 bend; // Where it starts, its radius, and its angle.

// Returns the point's clip position. `toEye` is turned back, so that the water is lit as if it were flat.
vec4 projectBent(vec3 point, out vec3 toEye) {
    float beyond = max(dot(point.xy, ahead) - bend.x, 0.0);
    float angle = min(beyond / bend.y, bend.z);
    float straight = beyond - angle * bend.y;
    vec2 turn = vec2(cos(angle), sin(angle));
    float radius = bend.y + point.z;
    vec3 bent = vec3(point.xy + ahead * (radius * turn.y + straight * turn.x - beyond),
                     radius * turn.x - straight * turn.y - bend.y);
    toEye = eye - bent;
    float along = dot(toEye.xy, ahead);
    toEye = vec3(toEye.xy + ahead * (along * turn.x - toEye.z * turn.y - along), along * turn.y + toEye.z * turn.x);
    return clipFromSea * vec4(bent, 1.0);
}

// The share of the light that the air has replaced with its own.
float hazeShare(float metres) {
    return 1.0 - exp(-metres / 1700.0);
}
