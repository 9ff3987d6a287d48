// Foam, shadow and bubbles around the rafts: see render/sea/wake_map.h. One raft with no splashes is ALONE.
uniform vec4 box;
#ifdef ALONE
const int raftCount = 1;
const int ringCount = 0;
#else
uniform int raftCount;
uniform int ringCount;
#endif
uniform vec4 raftPlaces[8];  // With the heading.
uniform vec4 raftMotions[8]; // The velocity, and the rate of turn.
uniform vec4 rings[12]; // The place, the share of its life that has passed, and the size of what made it.
uniform vec3 hullHalfSize;
uniform vec2 shadeHalfSize;
uniform vec2 shadeOffset;
uniform float wakeReach;
uniform float wind;
uniform float seconds;
in vec2 uv;
out vec4 pixel;

vec2 facing(vec2 offset, vec2 heading) {
    return vec2(offset.x * heading.y - offset.y * heading.x, dot(offset, heading));
}

// In halves of the hull's width.
float outsideBox(vec2 point, vec2 halfSize) {
    return length(max(abs(point) - halfSize, 0.0)) / hullHalfSize.x;
}

// Two arms that spread from the bow, with churned water between them. It curves as the raft turns.
vec2 wake(vec2 offset, vec4 motion) {
    float speed = length(motion.xy) + 1e-4;
    vec2 along = facing(offset, motion.xy / speed);
    float astern = hullHalfSize.y - along.y;
    float trail = max(-along.y, 0.0);
    float aside = abs(along.x + clamp(motion.z / speed, -0.04, 0.04) * trail * trail * 0.5) / hullHalfSize.x;
    float spent = astern / hullHalfSize.x;
    float strength = smoothstep(0.3, 2.8, speed) * smoothstep(-0.25, 0.05, spent) * (1.0 - smoothstep(1.5, wakeReach, spent));
    float arm = 1.0 - smoothstep(0.0, max(0.2 + 0.05 * spent, 0.1), abs(aside - 0.95 - 0.17 * spent));
    float churn = 1.0 - smoothstep(0.5, 1.1, aside);
    return strength * vec2(max(arm * 0.9, churn * (0.74 + 0.09 * sin(aside * 19.0))), max(arm * 0.5, churn));
}

void main() {
    vec2 point = box.xy + uv * box.zw;
    vec3 sum = vec3(0.0);
    float calm = 0.0;
    for (int at = 0; at < raftCount; ++at) {
        vec2 offset = point - raftPlaces[at].xy;
        vec2 heading = raftPlaces[at].zw;
        float gap = outsideBox(facing(offset, heading), hullHalfSize.xy);
        float lapping = 1.0 + 0.25 * sin(seconds * 1.9 - gap * 22.0 + offset.x / hullHalfSize.x * 2.0);
        float wash = exp(-gap / ((0.1 + 0.008 * wind) * lapping));
        float shadowGap = min(gap * 1.3, outsideBox(facing(offset - shadeOffset, heading), shadeHalfSize));
        vec2 trail = wake(offset, raftMotions[at]);
        sum = max(sum, vec3(max(wash * (0.74 + 0.012 * wind), trail.x), 1.0 - smoothstep(0.0, 0.16, shadowGap),
                            max(sqrt(wash) * 0.5, trail.y)));
        calm = max(calm, 1.0 - smoothstep(0.3, 1.8, gap));
    }
    for (int at = 0; at < ringCount; ++at) {
        float life = rings[at].z;
        float away = distance(point, rings[at].xy) / (rings[at].w * (2.0 + 9.0 * sqrt(life)));
        float ring = max(1.0 - abs(away - 0.8) * 3.5, 1.0 - away * 1.6);
        sum.rb = max(sum.rb, vec2(ring * 1.2, 2.0 - 2.0 * away) * (1.0 - life));
        calm = max(calm, 1.0 - smoothstep(4.0, 12.0, distance(point, rings[at].xy) / rings[at].w));
    }
    vec2 margin = min(uv, 1.0 - uv);
    pixel = vec4(sum, calm) * smoothstep(0.01, 0.12, min(margin.x, margin.y));
}
