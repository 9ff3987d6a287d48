// Archipelago::swellAt() of core/game/isles/archipelago.h: shallow water has only a share of the swell.
uniform sampler2D seaBed; // Its height, and how bright it is.
uniform vec4 bedFromSea;

vec2 bedPoint(vec2 place) {
    return place * bedFromSea.xy + bedFromSea.zw;
}

float shelterAt(vec2 place) {
    return 0.2 + 0.8 * smoothstep(0.0, 7.0, -textureLod(seaBed, bedPoint(place), 0.0).r);
}

// Scales what swellPoint() gave. The share is that of the place to which the water has moved.
float shelterSwell(vec2 rest, inout vec3 point, inout vec3 swell) {
    float share = shelterAt(mix(rest, point.xy, shelterAt(rest)));
    point = mix(vec3(rest, 0.0), point, share);
    swell *= share;
    return share;
}
