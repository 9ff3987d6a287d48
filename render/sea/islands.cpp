#include "render/sea/islands.h"

namespace roulis {
namespace {

constexpr int largestMetres = 1024;
constexpr int smallestMetres = 64;
constexpr double sightMetres = 1100; ///< Where ground.vert has sunk the land into the haze.
constexpr double highestMetres = 90;
constexpr int chunkSamples = 65;
constexpr std::array<std::uint32_t, 2> gridSteps{16, 32};
constexpr std::size_t chunksKept = 400;

bool mayHaveLand(const Terrain& terrain, Vec2 corner, double side) {
    constexpr int steps = 12;
    for (int y = 0; y <= steps; ++y)
        for (int x = 0; x <= steps; ++x)
            if (terrain.height(corner + Vec2(x, y) * side / double{steps}) > -1.5)
                return true;
    return false;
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

Islands::Islands() {
    // One more vertex on each side, for the skirt.
    for (std::size_t at = 0; at < grids_.size(); ++at)
        grids_[at] = Geometry(unitGrid(gridSteps[at] + 3, gridSteps[at] + 3));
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
    const auto [chunk, isNew] = chunks_.try_emplace(square);
    std::optional<GroundMaps>& maps = chunk->second.maps;
    if (isNew && mayHaveLand(terrain_, box.min, side))
        maps.emplace(stage.device, terrain_, box.min, side, chunkSamples);
    if (maps)
        seen_.push_back({{box.min, side}, &maps->heights(), &maps->normals()});
}

void Islands::update(const Stage& stage, const SeaView& view, const Terrain& terrain) {
    if (std::exchange(terrain_, terrain) != terrain || chunks_.size() > chunksKept)
        chunks_.clear();
    seen_.clear();
    const glm::ivec2 middle(glm::floor(Vec2(view.eyeBeyondBend()) / double{largestMetres}));
    for (int y = middle.y - 2; y <= middle.y + 2; ++y)
        for (int x = middle.x - 2; x <= middle.x + 2; ++x)
            gather(stage, view, {largestMetres, x, y});
    std::ranges::sort(seen_, {}, [](const Seen& seen) { return seen.square.z; });
}

void Islands::draw(const Stage& stage, const SeaView& view) const {
    const std::size_t detail = stage.tier == Tier::high ? 1 : 0;
    Uniforms uniforms = view.uniforms();
    uniforms.insert({{"gridSteps", gridSteps[detail]}, {"sightMetres", sightMetres}});
    setLayering(Layering::opaque);
    gl().glEnable(GL_CULL_FACE);
    const Brush brush = stage.brush("ground.vert ground.frag", "", uniforms);
    for (const Seen& seen : seen_)
        brush.draw(grids_[detail],
                   {{"square", seen.square}, {"heights", *seen.heights}, {"normals", *seen.normals}});
    gl().glDisable(GL_CULL_FACE);
}

} // namespace roulis
