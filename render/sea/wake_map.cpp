#include "render/sea/wake_map.h"

namespace roulis {
namespace {

constexpr std::size_t mostRafts = 8; ///< As in wakes.frag, like mostRings.
constexpr std::size_t mostRings = 12;

} // namespace

WakeMap::WakeMap(Device& device)
    : graph_(device), anyMap_(graph_.add({"wakes", "wakes.frag"})),
      loneMap_(graph_.add({.name = "wakes", .shader = "wakes.frag", .defines = "ALONE"})) {}

Uniforms WakeMap::update(const Shot& shot, const Wakes& wakes, double wind, double seconds) {
    const int texels = shot.byTier(160, 192, 320);
    const double side = wakes.sideMetres;
    // It moves by whole texels, or the foam would crawl.
    const double texel = side / texels;
    const glm::dvec4 box(glm::round(wakes.middle / texel) * texel - side / 2, side, side);

    std::vector<glm::vec4> places;
    std::vector<glm::vec4> motions;
    for (const RaftView& raft : wakes.rafts)
        if (places.size() < mostRafts && distance(Vec2(raft.pose.position), wakes.middle) < side) {
            places.emplace_back(Vec2(raft.pose.position),
                                normalize(Vec2(raft.pose.rotation * Vec3(0, 1, 0))));
            motions.emplace_back(raft.velocity, raft.turnRadiansPerSecond, 0);
        }
    std::vector<glm::vec4> rings;
    for (const Wakes::Ring& ring : wakes.rings)
        if (rings.size() < mostRings && distance(ring.place, wakes.middle) < side)
            rings.emplace_back(ring.place, ring.life, ring.radius);

    const NodeId map = places.size() == 1 && rings.empty() ? loneMap_ : anyMap_;
    graph_.setFormat(map, {glm::ivec2(texels)});
    graph_.set(map, {{"box", box},
                     {"raftCount", static_cast<double>(places.size())},
                     {"raftPlaces", places},
                     {"raftMotions", motions},
                     {"ringCount", static_cast<double>(rings.size())},
                     {"rings", rings},
                     {"hullHalfSize", wakes.hullHalfSize},
                     {"wakeReach", wakes.reach},
                     {"shadeHalfSize", wakes.shadeHalfSize},
                     {"shadeOffset", wakes.shadeOffset},
                     {"wind", wind},
                     {"seconds", std::fmod(seconds, 3600)}});
    return {{"wakes", graph_.texture(map)}, {"wakeBox", box}};
}

} // namespace roulis
