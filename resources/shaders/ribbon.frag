in vec4 stroke;
flat in vec4 around;
flat in float span;
flat in vec4 colour;
out vec4 pixel;

// Whether a point, measured from a joint, is on the neighbour's side of the line that halves the corner.
bool belongsToNeighbour(vec2 point, vec2 toNeighbour, vec2 toOwn) {
    return toNeighbour != vec2(0.0) && dot(point, normalize(toNeighbour) - toOwn) > 0.0;
}

void main() {
    // Segments overlap at a joint, and each leaves the other its half, so that nothing is blended twice.
    bool ceded = belongsToNeighbour(stroke.xy, around.xy, vec2(1, 0)) && length(stroke.xy) < 3.0 * stroke.z ||
                  belongsToNeighbour(stroke.xy - vec2(span, 0), around.zw, vec2(-1, 0)) &&
                      distance(stroke.xy, vec2(span, 0)) < 3.0 * stroke.z;
    float away = length(vec2(stroke.x - clamp(stroke.x, 0.0, span), stroke.y));
    pixel = colour * (ceded ? 0.0 : clamp(0.5 + (stroke.z - away) / stroke.w, 0.0, 1.0));
}
