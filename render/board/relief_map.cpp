#include "render/board/relief_map.h"

#include "core/level/items/item_table.h"
#include "render/board/bending.h"
#include "render/board/plan_map.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace roulis {
namespace {

constexpr double reliefTexelsPerUnit = 20;
constexpr int mostReliefTexels = 1536;
constexpr double finestReliefSlice = 0.07;
constexpr double widestReliefSlice = 0.5;

} // namespace

std::vector<Item> reliefItemsOf(const Level& level) {
    std::vector<Item> items;
    std::ranges::copy_if(level.items, std::back_inserter(items),
                         [](const Item& item) { return traitsOf(item).bendsFloor; });
    return items;
}

ReliefMap::ReliefMap(const Level& level) : relief_(level), sliceWidth_(widestReliefSlice) {
    Box bent;
    for (const FloorRelief::Patch& patch : relief_.patches()) {
        bent.include(patch.box.min);
        bent.include(patch.box.max);
    }
    // The texture's border is level, and stands for all the floor beyond it.
    if (!relief_.patches().empty())
        box_ = bent.grown(0.1 + 2 * std::max(bent.size().x, bent.size().y) / mostReliefTexels);
    const BoardRaster raster(box_, reliefTexelsPerUnit, mostReliefTexels);
    const Vec2 texelSize = box_.size() / Vec2(raster.size);
    std::vector<glm::vec4> texels(raster.count(), glm::vec4(0));
    for (const FloorRelief::Patch& patch : relief_.patches()) {
        const glm::ivec2 first(raster.texelAt(patch.box.min));
        const glm::ivec2 last(raster.texelAt(patch.box.max));
        for (int y = first.y; y <= last.y; ++y)
            for (int x = first.x; x <= last.x; ++x) {
                const ReliefPoint point = patch.at(box_.min + (Vec2(x, y) + 0.5) * texelSize);
                texels[raster.number({x, y})] += glm::vec4(point.gradient, point.height, 0);
            }
        // That of a bowl's rim, or near that of a slope's crest.
        const double span = patch.item.length > 0 ? patch.item.length : patch.item.radius;
        const double curvature = 8 * patch.item.amount / (span * span);
        sliceWidth_ = std::clamp(std::sqrt(4 * bendingError / curvature), finestReliefSlice, sliceWidth_);
    }
    lowest_ = std::ranges::min(texels, {}, [](glm::vec4 texel) { return texel.z; }).z;
    texture_ = Texture({raster.size, GL_RGBA16F});
    texture_.upload(texels.data());
}

Uniforms ReliefMap::uniforms() const {
    return {{"reliefMap", texture_}, {"reliefBox", boxUniform(box_)}, {"lowestFloor", lowest_}};
}

} // namespace roulis
