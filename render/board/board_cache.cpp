#include "render/board/board_cache.h"

namespace roulis {
namespace {

constexpr std::size_t chunksKept = 1500;
constexpr std::uint32_t planCellsAtOnce = 50'000;

} // namespace

BoardCache::BoardCache(const Walls& walls)
    : walls_(walls.kept()),
      chunks_(walls.graph(), walls.drawn() != nullptr ? std::optional(1.0) : std::nullopt),
      silhouette_(walls.graph()), pinches_(walls.graph()) {}

void BoardCache::setWalls(const Walls& walls) {
    std::uint32_t changes = 0;
    walls.forEachChangeSince(walls_, [&](const Stretch& stretch, bool isNew) {
        built_.erase(chunks_.at(walls.graph().anchor(stretch.cell)));
        if (++changes > planCellsAtOnce)
            plan_.reset();
        if (plan_)
            plan_->change(stretch, isNew);
    });
    walls_ = walls.kept();
}

const CellLocator& BoardCache::locator() {
    if (!locator_)
        locator_.emplace(walls_.sharedGraph());
    return *locator_;
}

const ChunkGeometry* BoardCache::geometry(ChunkId chunk, bool withSides, BuildBudget& budget) {
    auto found = built_.find(chunk);
    if ((found == built_.end() || (withSides && !found->second.hasSides)) && budget.allowsMore()) {
        const std::span<const CellId> cells = chunks_.cells(chunk);
        const Joints joints = walls_.drawn() != nullptr ? Joints::smooth : Joints::sharp;
        const WallRuns walls = findWallRuns(walls_.of(cells), joints);
        found = built_
                    .insert_or_assign(
                        chunk, ChunkGeometry{Geometry(floorOf(walls_.graph(), cells, chunks_.bounds(chunk))),
                                             Geometry(rimOf(walls_.graph(), cells, joints, pinches_)),
                                             Geometry(strokesOf(walls.runs)),
                                             withSides ? Geometry(wallSides(walls)) : Geometry(), withSides})
                    .first;
        ++chunksBuilt_;
    }
    if (found == built_.end())
        return nullptr;
    found->second.lastSeen = frame_;
    return &found->second;
}

std::vector<const ChunkGeometry*> BoardCache::builtWithin(const Box& box) const {
    std::vector<const ChunkGeometry*> within;
    for (const auto& [chunk, geometry] : built_)
        if (const Vec2 middle = chunks_.bounds(chunk).centre();
            glm::clamp(middle, box.min, box.max) == middle)
            within.push_back(&geometry);
    return within;
}

PlanMap& BoardCache::plan(BuildBudget& budget) {
    if (!plan_)
        plan_.emplace(walls_.graph(), chunks_.cellSize());
    // One batch comes first whatever the budget, since the plan is what stands in for all else.
    while (!plan_->paintMore(walls_, planCellsAtOnce) && budget.allowsMore()) {
    }
    return *plan_;
}

void BoardCache::retire() {
    if (built_.size() > chunksKept)
        std::erase_if(built_, [&](const auto& chunk) { return chunk.second.lastSeen != frame_; });
    ++frame_;
}

} // namespace roulis
