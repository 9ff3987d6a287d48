// Stand-ins for functions that GLSL leaves undefined, or to each driver's rounding, at values that do come up.

// From 0 up to the count. mod() may round a whole multiple to either end, and % is undefined below zero.
ivec2 wrapped(vec2 point, vec2 count) {
    vec2 whole = floor(point);
    return ivec2(whole - count * floor((whole + 0.5) / count));
}

// Anticlockwise from the x axis. atan() has no answer at the origin.
float angleOf(vec2 point) {
    return atan(point.y, point.x == 0.0 ? 1e-9 : point.x);
}
