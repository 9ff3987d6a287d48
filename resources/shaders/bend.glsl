// The sea curves away behind the raft: see render/sea/sea_view.h.
uniform mat4 clipFromSea;
uniform vec3 eye;
uniform vec2 ahead;
uniform vec4 bend; // Where it starts, its radius, its angle, and the stretch beyond it.
uniform float lift;
uniform float hazeMetres;
uniform vec2 lightingTurn;

vec3 bent(vec3 point) {
    float beyond = max(dot(point.xy, ahead) - bend.x, 0.0);
    float angle = min(beyond / bend.y, bend.z);
    float straight = (beyond - angle * bend.y) * bend.w;
    vec2 turn = vec2(cos(angle), sin(angle));
    float radius = bend.y + point.z + lift * min(beyond / bend.y, 1.0);
    return vec3(point.xy + ahead * (radius * turn.y + straight * turn.x - beyond),
                radius * turn.x - straight * turn.y - bend.y);
}

// Returns the point's clip position. `toEye` is in the frame of the sky.
vec4 projectBent(vec3 point, out vec3 toEye) {
    vec3 placed = bent(point);
    toEye = eye - placed;
    float along = dot(toEye.xy, ahead);
    vec2 turn = lightingTurn;
    toEye = vec3(toEye.xy + ahead * (along * turn.x - toEye.z * turn.y - along), along * turn.y + toEye.z * turn.x);
    return clipFromSea * vec4(placed, 1.0);
}

// The share of the light that the air has replaced with its own.
float hazeShare(vec3 toEye) {
    return 1.0 - exp(-length(toEye.xy) / hazeMetres);
}
