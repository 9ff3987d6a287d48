#include "render/sea/islands.h"

namespace roulis {
namespace {

constexpr int largestMetres = 1024;
constexpr int smallestMetres = 64;
constexpr double sightMetres = 1100; ///< Where ground.vert has sunk the land into the haze.
constexpr double highestMetres = 90;
constexpr int chunkSamples = 65;
constexpr double hiddenMetres = -1; ///< Waves are low near a shore, so no trough bares ground below this.
constexpr std::size_t islandChunksKept = 400;

/// A chunk's grid, with one more vertex on each side for the skirt, less the squares that the sea hides.
Triangles landOf(const Terrain& terrain, Vec2 corner, double side, int steps) {
    const int across = steps + 3;
    Triangles land = unitGrid(across, across);
    std::vector<bool> dry;
    for (const glm::vec4& vertex : land.values) {
        const Vec2 share =
            glm::clamp((Vec2(vertex.z, vertex.w) - 1.0) / static_cast<double>(steps), 0.0, 1.0);
        dry.push_back(terrain.height(corner + share * side) > hiddenMetres);
    }
    const std::vector<std::uint32_t> all = std::exchange(land.indices, {});
    for (auto first = all.begin(); first != all.end(); first += 3)
        if (dry[first[0]] || dry[first[1]] || dry[first[2]])
            land.indices.insert(land.indices.end(), first, first + 3);
    return land;
}

int gridStepsOf(const Stage& stage) {
    return stage.tier == Tier::high ? 32 : 16;
}

} // namespace

GroundMaps::GroundMaps(Device& device, const Terrain& terrain, Vec2 corner, double sideMetres, int samples)
    : graph_(device),
      heights_(graph_.add({"ground maps", "ground_heights.frag", {glm::ivec2(samples + 2), GL_R32F}})),
      normals_(graph_.add(
          {"ground maps", "ground_normals.frag", {glm::ivec2(samples)}, {{"heights", heights_}}})) {
    const double spacing = sideMetres / (samples - 1);
    graph_.set(heights_, {{"firstPoint", corner - spacing},
                          {"spacing", spacing},
                          {"terrainSeed", terrain.shortSeed()},
                          {"clearingMetres", terrain.clearingMetres}});
    graph_.set(normals_, {{"spacing", spacing}});
}

void Islands::gather(const Stage& stage, const SeaView& view, const Square& square) {
    const auto [side, x, y] = square;
    const Box box{Vec2(x, y) * static_cast<double>(side), Vec2(x + 1, y + 1) * static_cast<double>(side)};
    const Vec3 eye = view.eyeBeyondBend();
    const Vec2 nearest = glm::clamp(Vec2(eye), box.min, box.max);
    if (distance(nearest, Vec2(eye)) > sightMetres || !view.sees(box, highestMetres))
        return;
    if (side > smallestMetres && distance(Vec3(nearest, 0), eye) < side * 1.1) {
        for (int quarter = 0; quarter < 4; ++quarter)
            gather(stage, view, {side / 2, 2 * x + quarter % 2, 2 * y + quarter / 2});
        return;
    }
    const auto [found, isNew] = chunks_.try_emplace(square);
    Chunk& chunk = found->second;
    if (isNew) {
        const Triangles land = landOf(terrain_, box.min, side, gridSteps_);
        chunk.land = Geometry(land);
        if (!land.indices.empty())
            chunk.maps.emplace(stage.device, terrain_, box.min, side, chunkSamples);
    }
    if (chunk.maps)
        seen_.push_back({{box.min, side}, &chunk.land, &chunk.maps->heights(), &chunk.maps->normals()});
}

void Islands::update(const Stage& stage, const SeaView& view, const Terrain& terrain) {
    if (terrain != terrain_ || gridStepsOf(stage) != gridSteps_ || chunks_.size() > islandChunksKept)
        chunks_.clear();
    terrain_ = terrain;
    gridSteps_ = gridStepsOf(stage);
    seen_.clear();
    const glm::ivec2 middle(glm::floor(Vec2(view.eyeBeyondBend()) / double{largestMetres}));
    for (int y = middle.y - 2; y <= middle.y + 2; ++y)
        for (int x = middle.x - 2; x <= middle.x + 2; ++x)
            gather(stage, view, {largestMetres, x, y});
    std::ranges::sort(seen_, {}, [](const Seen& seen) { return seen.square.z; });
}

void Islands::draw(const Stage& stage, const SeaView& view) const {
    Uniforms uniforms = view.uniforms();
    uniforms.insert({{"gridSteps", gridSteps_}, {"sightMetres", sightMetres}});
    setLayering(Layering::opaque);
    gl().glEnable(GL_CULL_FACE);
    const Brush brush = stage.brush("ground.vert ground.frag", "", uniforms);
    for (const Seen& seen : seen_)
        brush.draw(*seen.land,
                   {{"square", seen.square}, {"heights", *seen.heights}, {"normals", *seen.normals}});
    gl().glDisable(GL_CULL_FACE);
}

} // namespace roulis
