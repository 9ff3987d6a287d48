#include "render/sea/wake_map.h"

namespace roulis {
namespace {

constexpr std::array<int, 3> texelsByTier{160, 192, 320};
constexpr std::size_t mostRafts = 8; ///< As in wakes.frag, like mostSplashes.
constexpr std::size_t mostSplashes = 4;
/// The map's side, in halves of the hull's length.
constexpr double soloSide = 7;
constexpr double fleetSide = 14;

} // namespace

WakeMap::WakeMap(Device& device) : graph_(device), map_(graph_.add({"wakes", "wakes.frag"})) {}

Uniforms WakeMap::update(const Stage& stage, const SeaScene& scene, const Anchorage& anchorage) {
    const Hull& hull = anchorage.hull;
    const int texels = texelsByTier[static_cast<std::size_t>(stage.tier)];
    const double side =
        std::max(hull.halfSize.x, hull.halfSize.y) * (scene.rafts.size() > 1 ? fleetSide : soloSide);
    // It moves by whole texels, or the foam would crawl.
    const double texel = side / texels;
    const glm::dvec4 box(glm::round(Vec2(scene.rafts.front().pose.position) / texel) * texel - side / 2, side,
                         side);

    std::vector<glm::vec4> places;
    std::vector<glm::vec4> motions;
    for (const RaftView& raft : std::span(scene.rafts).first(std::min(scene.rafts.size(), mostRafts))) {
        places.emplace_back(Vec2(raft.pose.position), normalize(Vec2(raft.pose.rotation * Vec3(0, 1, 0))));
        motions.emplace_back(raft.velocity, raft.turnRadiansPerSecond, 0);
    }
    std::vector<glm::vec4> splashes;
    for (const Splash& splash :
         std::span(scene.splashes).first(std::min(scene.splashes.size(), mostSplashes)))
        splashes.emplace_back(Vec2(splash.position), splash.ageSeconds / Splash::lastsSeconds, 0);

    const Parameters& parameters = stage.level.parameters;
    const Vec3 towardKey = scene.origin.rotation * stage.lighting.towardKey;
    graph_.setFormat(map_, {glm::ivec2(texels)});
    graph_.set(map_, {{"box", box},
                      {"raftCount", static_cast<double>(places.size())},
                      {"raftPlaces", places},
                      {"raftMotions", motions},
                      {"splashCount", static_cast<double>(splashes.size())},
                      {"splashes", splashes},
                      {"hullHalfSize", hull.halfSize},
                      {"boardHalfSize", stage.level.graph().bounds().size() / 2.0 * parameters.metresPerUnit},
                      {"boardShadow", -Vec2(towardKey) / std::max(towardKey.z, 0.3) * hull.deckHeight},
                      {"ballMetres", parameters.ballRadius * parameters.metresPerUnit},
                      {"wind", anchorage.ocean.wind},
                      {"seconds", std::fmod(scene.seconds, 3600)}});
    return {{"wakes", graph_.texture(map_)}, {"wakeBox", box}};
}

} // namespace roulis
