#include "render/open_sea/ground/ground_chunks.h"

#include "render/open_sea/ground/ground_mesh.h"
#include "render/open_sea/open_sea_scene.h"

namespace roulis {
namespace {

/// All in metres.
struct GroundDetail {
    double side;
    double tolerance;
    double splitsNearEye; ///< At the low tier.
    double splitsNearFocus;
};

constexpr std::array<GroundDetail, 5> groundDetails{{
    {128, 0.45, 170, 30},
    {64, 0.22, 55, 20},
    {32, 0.1, 20, 10},
    {16, 0.04, 3, 3.5},
    {8, 0.014, 0, 0},
}};

} // namespace

void GroundChunks::gather(const Shot& shot, const Square& square,
                          std::multimap<double, const Geometry*>& seen) {
    const auto [level, x, y] = square;
    const GroundDetail& detail = groundDetails.at(level);
    const auto [found, isNew] = chunks_.try_emplace(square);
    Chunk& chunk = found->second;
    if (isNew) {
        const Triangles mesh = groundMesh(island_->relief, island_->centre() + Vec2(x, y) * detail.side,
                                          detail.side, detail.tolerance);
        chunk.geometry = Geometry(mesh);
        chunk.bounds.include(mesh);
        chunk.bounds.most.z += detail.tolerance * 4; // Finer chunks may reach higher.
    }
    if (!chunk.bounds.isSeenIn(shot))
        return;
    const double metres = chunk.bounds.distanceTo(shot.frame.camera.eye());
    const double reach = shot.byTier(1.0, 1.3, 2.2);
    if (metres >= detail.splitsNearEye * reach &&
        chunk.bounds.distanceTo(focusOf(shot.frame)) >= detail.splitsNearFocus * reach) {
        seen.emplace(metres, &chunk.geometry);
        return;
    }
    for (int quarter = 0; quarter < 4; ++quarter)
        gather(shot, {level + 1, 2 * x + quarter % 2, 2 * y + quarter / 2}, seen);
}

std::vector<const Geometry*> GroundChunks::seenIn(const Shot& shot) {
    const int roots = static_cast<int>(std::ceil(island_->relief.reach() / groundDetails.front().side));
    std::multimap<double, const Geometry*> seen;
    for (int y = -roots; y < roots; ++y)
        for (int x = -roots; x < roots; ++x)
            gather(shot, {0, x, y}, seen);
    std::vector<const Geometry*> sorted;
    for (const auto& [metres, geometry] : seen)
        sorted.push_back(geometry);
    return sorted;
}

} // namespace roulis
