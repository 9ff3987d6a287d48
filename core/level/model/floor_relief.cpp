#include "core/level/model/floor_relief.h"

#include "core/level/items/item_table.h"
#include "core/maze/sheets.h"

#include <algorithm>

namespace roulis {
namespace {

constexpr double fadeAtCubeEdge = 0.75;
/// Walls and the frame stand on the relief too.
constexpr double reliefBeyondBoard = 1;

Box boxOfRelief(const Item& item) {
    const Vec2 ahead = glm::abs(rampDirection(item));
    const Vec2 half = item.length == 0
                          ? Vec2(item.radius)
                          : ahead * item.length + Vec2(ahead.y, ahead.x) * (item.radius + item.length / 2);
    return {item.position - half, item.position + half};
}

Box boundsOfSheet(const CellGraph& graph, int sheet) {
    const Box& base = graph.sheets().base->bounds();
    return {base.min + sheetOrigin(graph, sheet), base.max + sheetOrigin(graph, sheet)};
}

void addReliefPatches(const CellGraph& graph, const Item& item, std::vector<FloorRelief::Patch>& patches) {
    const auto add = [&](const Item& placed, const Box& within, std::optional<Box> face = {}) {
        if (const Box box = boxOfRelief(placed); box.overlaps(within))
            patches.push_back({placed, {glm::max(box.min, within.min), glm::min(box.max, within.max)}, face});
    };
    if (graph.form() == BoardForm::cube) {
        for (int face = 0; face < cubeFaces; ++face)
            if (const Box own = boundsOfSheet(graph, face); own.overlaps({item.position, item.position}))
                return add(item, own, own);
    } else if (graph.form() == BoardForm::floors) {
        add(item, boundsOfSheet(graph, floorAt(graph, item.position)).grown(reliefBeyondBoard));
    } else {
        const int wraps = graph.form() == BoardForm::cylinder ? 1 : 0;
        for (int wrap = -wraps; wrap <= wraps; ++wrap) {
            Item placed = item;
            placed.position.x += wrap * graph.sheets().pitch;
            add(placed, graph.bounds().grown(reliefBeyondBoard));
        }
    }
}

std::vector<FloorRelief::Patch> reliefPatchesOf(const Level& level) {
    std::vector<FloorRelief::Patch> patches;
    for (const Item& item : level.items)
        if (traitsOf(item).bendsFloor)
            addReliefPatches(level.graph(), item, patches);
    return patches;
}

std::vector<Box> boxesOfPatches(std::span<const FloorRelief::Patch> patches) {
    std::vector<Box> boxes;
    for (const FloorRelief::Patch& patch : patches)
        boxes.push_back(patch.box);
    return boxes;
}

void addRelief(ReliefPoint& sum, const ReliefPoint& more) {
    sum = {sum.height + more.height, sum.gradient + more.gradient};
}

} // namespace

bool hasRelief(const Level& level) {
    return anyItem(level.items, &ItemTraits::bendsFloor);
}

ReliefPoint reliefAt(const Level& level, Vec2 point) {
    ReliefPoint sum;
    for (const FloorRelief::Patch& patch : reliefPatchesOf(level))
        addRelief(sum, patch.at(point));
    return sum;
}

ReliefPoint FloorRelief::Patch::at(Vec2 point) const {
    if (!box.overlaps({point, point}))
        return {};
    const ReliefPoint own = itemType(item.kind).reliefAt(item, point - item.position);
    if (!face)
        return own;
    const Vec2 offset = point - face->centre();
    const double fade = std::min(fadeAtCubeEdge, face->size().x / 2);
    const Vec2 share = glm::min((face->size() / 2.0 - glm::abs(offset)) / fade, 1.0);
    const Vec2 kept = share * share * (3.0 - 2.0 * share);
    const Vec2 rate = glm::sign(offset) * share * (share - 1.0) * (6 / fade);
    return {own.height * kept.x * kept.y,
            own.gradient * (kept.x * kept.y) + rate * Vec2(kept.y, kept.x) * own.height};
}

FloorRelief::FloorRelief(const Level& level)
    : patches_(reliefPatchesOf(level)), boxes_(boxesOfPatches(patches_)) {}

ReliefPoint FloorRelief::at(Vec2 point) const {
    ReliefPoint sum;
    for (const std::uint32_t patch : boxes_.touching({point, point}))
        addRelief(sum, patches_[patch].at(point));
    return sum;
}

} // namespace roulis
