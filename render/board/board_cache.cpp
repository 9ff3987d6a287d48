#include "render/board/board_cache.h"

#include "render/board/bending.h"

namespace roulis {
namespace {

constexpr std::size_t chunksKept = 1500;
constexpr std::uint32_t planCellsAtOnce = 50'000;

/// A bridge has edges on the outline that the frame does not follow.
const CellGraph& framedGraph(const CellGraph& graph) {
    return graph.form() == BoardForm::weave ? *graph.sheets().base : graph;
}

} // namespace

BoardCache::BoardCache(const Level& level)
    : walls_(Walls(level).kept()), chunks_(level.graph(), level.drawn ? std::optional(1.0) : std::nullopt),
      silhouette_(level.graph()), pinches_(framedGraph(level.graph())), reliefItems_(reliefItemsOf(level)) {
    if (!reliefItems_.empty())
        relief_.emplace(level);
}

bool BoardCache::holds(const Level& level) const {
    return level.maze.sharedGraph() == walls_.sharedGraph() && level.openEdges == walls_.openEdges() &&
           reliefItemsOf(level) == reliefItems_;
}

void BoardCache::setWalls(const Walls& walls) {
    std::uint32_t changes = 0;
    walls.forEachChangeSince(walls_, [&](const Stretch& stretch, bool isNew) {
        const CellGraph& graph = walls.graph();
        const bool isSeam = graph.isSeam(stretch.edge);
        built_.erase(chunks_.at(graph.anchor(stretch.cell)));
        for (const CellId cell : {stretch.cell, graph.edge(stretch.edge).right})
            if (const WeaveBridge* bridge = bridgeAt(graph, cell); bridge != nullptr || isSeam)
                built_.erase(chunks_.at(graph.anchor(bridge != nullptr ? bridge->deck : cell)));
        if (++changes > planCellsAtOnce || isSeam)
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

const Silhouette& BoardCache::silhouette(const Box& footprint) {
    if (!foldedSilhouette_) {
        const CellGraph& base = *walls_.graph().sheets().base;
        Box& box = foldedSilhouette_.emplace(base).box;
        const Vec2 half = box.size() / 2.0 * footprint.size() / base.bounds().size();
        box = {footprint.centre() - half, footprint.centre() + half};
    }
    return *foldedSilhouette_;
}

ChunkGeometry BoardCache::build(ChunkId chunk, bool withSides) const {
    const CellGraph& graph = walls_.graph();
    const bool isWeave = graph.form() == BoardForm::weave;
    std::vector<CellId> cells(chunks_.cells(chunk).begin(), chunks_.cells(chunk).end());
    std::vector<Stretch> stretches = walls_.of(cells);
    const Joints joints = walls_.drawn() != nullptr ? Joints::smooth : Joints::sharp;
    if (isWeave)
        std::erase_if(cells, [&](CellId cell) { return isDeck(graph, cell); });
    const Triangles rim = rimOf(framedGraph(graph), cells, joints, pinches_, [&](EdgeId edge) {
        return isWeave ? walls_.openEdges().has(framedGraph(graph).segment(edge).middle())
                       : walls_.isBrink(edge);
    });
    if (isWeave) {
        std::erase_if(cells, [&](CellId cell) { return bridgeCarrying(graph, cell) != nullptr; });
        std::erase_if(stretches, [&](const Stretch& stretch) { return isPartOfBridge(graph, stretch); });
    }
    const WallRuns walls = findWallRuns(stretches, joints);
    const auto bent = [&](Triangles triangles, MeshLayout layout) {
        return rolled(graph, overRelief(relief(), std::move(triangles), layout, layout == MeshLayout::points),
                      layout);
    };
    return {bent(floorOf(graph, cells, chunks_.bounds(chunk)), MeshLayout::points),
            bent(rim, MeshLayout::points),
            bent(strokesOf(walls.runs), MeshLayout::strokes),
            withSides ? bent(wallSides(walls), MeshLayout::points) : Geometry(),
            withSides,
            isWeave ? bridgesOf(walls_, chunks_.cells(chunk), relief()) : BridgeGeometry()};
}

const ChunkGeometry* BoardCache::geometry(ChunkId chunk, bool withSides, BuildBudget& budget) {
    auto found = built_.find(chunk);
    if ((found == built_.end() || (withSides && !found->second.hasSides)) && budget.allowsMore()) {
        found = built_.insert_or_assign(chunk, build(chunk, withSides)).first;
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
