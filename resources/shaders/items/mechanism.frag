// The parts of mechanisms that lie in the floor. Most take wirePaint() for their colour; the others say what they take.
#include "mark.glsl"

const float turn = 6.2831853;
const vec3 bone = vec3(0.82, 0.77, 0.64);
const vec3 iron = vec3(0.035, 0.033, 0.036);
const vec3 gilt = vec3(0.66, 0.43, 0.12);

float box(vec2 point, vec2 halfSize) {
    vec2 outside = abs(point) - halfSize;
    return max(outside.x, outside.y);
}

float plus(vec2 point) {
    return min(box(point, vec2(1.0, 0.3)), box(point, vec2(0.3, 1.0)));
}

// Below zero inside the wire's symbol, which fills the unit circle. They are those of lookOfWire().
float symbol(int wire, vec2 p) {
    if (wire == 1) return length(p) - 0.8;
    if (wire == 2) return max(abs(p.x) * 0.866 + p.y * 0.5, -p.y) - 0.55;
    if (wire == 3) return box(p, vec2(0.72));
    if (wire == 4) return (abs(p.x) + abs(p.y) - 1.05) * 0.7;
    if (wire == 5) return plus(p);
    if (wire == 6) return abs(length(p) - 0.72) - 0.2;
    if (wire == 7) return box(vec2(p.x, abs(p.y) - 0.42), vec2(0.85, 0.22));
    if (wire == 8) return plus(vec2(p.x + p.y, p.x - p.y) * 0.707);
    return min(abs(length(p) - 0.95) - 0.13,
               min(box(p - vec2(0.0, 0.27), vec2(0.12, 0.39)), box(p - vec2(0.2, 0.0), vec2(0.32, 0.12))));
}

// The distance to the nearest crack between the pieces of a slab, and a number for the piece.
vec2 cracks(vec2 point) {
    vec2 nearest = vec2(9.0);
    float piece = 0.0;
    for (int at = 0; at < 9; ++at) {
        vec2 square = floor(point) + vec2(at % 3 - 1, at / 3 - 1);
        vec2 jitter = fract(sin(vec2(dot(square, vec2(12.9, 78.2)), dot(square, vec2(39.3, 11.1)))) * 437.5);
        float away = distance(square + jitter, point);
        piece = away < nearest.x ? jitter.x : piece;
        nearest = vec2(min(nearest.x, away), clamp(away, nearest.x, nearest.y));
    }
    return vec2(nearest.y - nearest.x, piece);
}

void main() {
    float radius = length(own);
    float bearing = angleOf(own.yx) / turn; // Clockwise from north.
    int wire = int(colour.a / 4.0 + 0.01);
    float lit = step(1.5, colour.a - 4.0 * float(wire));
    float share = colour.a - 4.0 * float(wire) - 2.0 * lit;
    float cover = below(radius - 0.98);
    vec3 paint = gilt;
#if defined(BADGE)
    paint = mix(colour.rgb, wire == 0 ? iron : bone, below(symbol(wire, own / 0.62)));
    paint = mix(paint, bone, ring(0.86, 1.1));
#elif defined(ONCE) || defined(TOGGLE) || defined(TIMED) || defined(HOLD)
    float edge = radius;
#if defined(TOGGLE)
    paint = mix(iron, bone, below(own.x * (1.0 - 2.0 * lit)));
#elif defined(TIMED)
    paint = mix(mix(iron, gilt, below(0.3 - abs(fract(bearing * 12.0) - 0.5))), bone * 1.3, step(fract(bearing), share) * lit);
#elif defined(HOLD)
    edge = box(own, vec2(0.0)) * 1.12;
    cover = below(edge - 0.98);
#endif
    // It stands proud until it is on. Then its colours change places.
    vec3 face = mix(colour.rgb, bone * 1.15, abs(below(symbol(wire, own / 0.42)) - lit * below(edge - 0.56)));
    face *= 1.0 + smoothstep(0.56, 0.72, edge) * dot(own, towardKey.xy) * (1.0 - 2.0 * lit);
    paint = mix(mix(paint, iron, below(edge - 0.76)), face, below(edge - 0.71));
#elif defined(SLOT)
    paint = iron;
    cover = 0.9;
#elif defined(ARROWS)
    float chevrons = own.x + abs(own.y) * 0.8;
    float inside = max(min(abs(chevrons - 0.75), abs(chevrons - 0.05)) - 0.19, abs(own.y) - 0.85);
    paint = mix(iron, gilt, below(inside + 0.07));
    cover = below(inside);
#elif defined(DRAUGHT) // It takes its half length, its half width and its pace.
    vec2 units = own * colour.xy;
    float wave = fract((units.x + abs(units.y) * 0.6) * 2.0 - seconds * colour.z);
    float gust = below(abs(wave - 0.5) - 0.09) * (colour.z > 0.0 ? 0.85 : 0.25) * below(abs(own.y) - 0.75);
    float border = below(-0.025 - box(units, colour.xy));
    paint = mix(vec3(0.1, 0.2, 0.28), bone, gust * step(0.01, colour.z));
    cover = max(max(gust, border * 0.7), colour.z > 0.0 ? 0.38 : 0.08);
#elif defined(ROTOR)
    float blade = below(sin((bearing * 4.0 + radius * 0.5 - seconds * 5.0 * lit) * turn) + 0.1);
    paint = mix(iron, vec3(0.42, 0.46, 0.5), blade);
    paint = mix(paint, colour.rgb, max(ring(0.86, 1.1), max(ring(0.5, 0.54), below(radius - 0.17))));
#elif defined(FILINGS) // It takes its radius, and 1 if it pulls, -1 if it pushes or 0 if it is off.
    float rays = floor(14.0 + 18.0 * colour.x);
    float ray = below(abs(fract(bearing * rays) - 0.5) * radius * colour.x * turn / rays - 0.009);
    float dash = below(fract(radius * colour.x * 3.5 + seconds * colour.y + 0.5 * floor(bearing * rays)) - 0.6);
    paint = iron;
    cover *= max(max(ray * dash * 0.8, ring(0.98 - 0.025 / colour.x, 1.1) * 0.7), 0.22 * (1.2 - radius)) * (0.3 + 0.7 * abs(colour.y));
#elif defined(HORSESHOE)
    float shoe = max(abs((own.y > 0.0 ? radius : abs(own.x)) - 0.58) - 0.26, -own.y - 0.85);
    paint = mix(iron, mix(colour.rgb, vec3(0.75), below(own.y + 0.45)), below(shoe + 0.05));
    cover = below(shoe);
#elif defined(DISC) // It takes the floor's colour, and its radius, which is below zero if it turns clockwise.
    float inward = (1.0 - radius) * abs(colour.a);
    paint = colour.rgb * mix(0.8, 0.42, below(sin(bearing * 6.0 * turn)));
    float arrows = floor(6.0 + 10.0 * abs(colour.a));
    float arrow = below(abs(fract(-bearing * sign(colour.a) * arrows + abs(inward - 0.11) * 3.0) - 0.5) - 0.13);
    paint = mix(paint, mix(iron, gilt, max(arrow, below(0.05 - abs(inward - 0.11)))), below(inward - 0.185));
    cover = below(radius - 0.995);
#elif defined(CABLE)
    paint = gilt * (1.0 - 0.7 * own.y * own.y);
    cover = 1.0;
#elif defined(DECK)
    paint = vec3(0.24, 0.11, 0.04) * (0.8 + 0.3 * fract(floor(own.y * 3.5) * 0.37)) * (0.45 + 0.55 * below(0.04 - fract(own.y * 3.5)));
    paint = mix(paint, colour.rgb, max(ring(0.86, 1.1), wire == 0 ? 0.0 : below(symbol(wire, own / 0.35))));
#elif defined(SLAB) // It takes its radius and its phase.
    vec2 crack = cracks(own * max(colour.x * 4.0, 1.9) + 7.0);
    float gone = step(1.0, colour.a);
    // The pieces shrink away down the well, and grow back.
    float gap = mix(0.05 + 0.3 * colour.a * colour.a, min(0.35 + (colour.a - 1.0) * 25.0, (2.0 - colour.a) * 14.0), gone);
    float stone = below(gap - crack.x) * below(radius - 0.93);
    paint = mix(iron * 0.5, vec3(0.42, 0.38, 0.32) * (0.7 + 0.6 * crack.y), stone);
    cover *= mix(1.0, stone, gone);
#elif defined(WHIRL)
    float arms = sin((bearing * 3.0 + radius * 1.6 + seconds * 0.8) * turn);
    paint = colour.rgb * (0.12 + radius * (0.7 + 0.6 * arms) + 3.0 * share);
    paint = mix(paint, bone, below(symbol(wire, own / 0.34)));
#elif defined(LANDING)
    paint = iron;
    cover = 0.7 * max(ring(0.8, 0.95), below(plus(own / 0.42) + 0.12));
#elif defined(DOTS) // It takes its length.
    paint = iron;
    cover = 0.6 * below(length(vec2((fract(own.x * colour.x * 2.0) - 0.5) * 6.0, own.y)) - 0.85);
#elif defined(GRATING) // It takes the number of its studs.
    float bars = below(0.34 - box(fract(own * 2.5) - 0.5, vec2(0.0)));
    float studs = min(colour.x, 12.0);
    float nearest = studs < 1.5 ? 0.0 : round(bearing * studs) / studs * turn;
    float stud = distance(own, (studs < 1.5 ? 0.0 : 0.52) * vec2(sin(nearest), cos(nearest))) - min(0.26, 1.4 / max(studs, 1.0));
    paint = mix(iron, gilt, max(bars, ring(0.84, 1.1)));
    if (studs > 0.0)
        paint = mix(mix(paint, iron, below(stud - 0.06)), vec3(1.0, 0.8, 0.86), below(stud));
#endif
    pixel = painted(paint * (floorLight() + 0.15), cover);
}
