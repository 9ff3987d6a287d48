// For ocean.vert: the bed of a level's sea. Its shores are far off, so it is read only at the vertices.
uniform sampler2D seaBed;
uniform float seaBedMetres;
uniform mat4 raftFromSea;
uniform vec3 hullHalfSize;

// A level's raft feels the whole swell, wherever it is.
float shelterSwell(vec2 rest, inout vec3 point, inout vec3 swell) {
    return 1.0;
}

// Its land is drawn after the water, and covers little of it.
float landOver(vec3 point) {
    return 0.0;
}

// The hull presses the water down, so no wave ever comes up through the maze.
float pressedByHull(vec3 point) {
    vec3 onRaft = (raftFromSea * vec4(point, 1.0)).xyz / hullHalfSize;
    float under = 1.0 - smoothstep(1.0, 1.5, max(abs(onRaft.x), abs(onRaft.y)));
    return max(onRaft.z - 0.6, 0.0) * hullHalfSize.z * under * 0.85;
}

// Returns what comes back out of the water. Red is absorbed first, so the sand shows turquoise, then fades to blue.
vec3 meetBed(vec2 rest, inout vec3 point, float crest, vec4 gusts, out float surf) {
    vec2 onBed = rest / seaBedMetres;
    float offMap = smoothstep(0.4, 0.5, max(abs(onBed.x), abs(onBed.y)));
    float depth = max(mix(-textureLod(seaBed, onBed + 0.5, 0.0).r, 12.0, offMap), 0.0);
    point.z *= 0.25 + 0.75 * smoothstep(0.0, 4.0, depth);
    point.z -= pressedByHull(point);
    surf = (1.0 - smoothstep(0.0, 1.4, depth)) * (0.65 + 0.2 * sin(depth * 5.0 + seconds * 1.3));
    vec3 deep = mix(vec3(0.003, 0.036, 0.085), vec3(0.008, 0.115, 0.15), crest);
    return mix(deep, vec3(0.46, 0.5, 0.38), exp(-depth * vec3(1.1, 0.36, 0.32)));
}
