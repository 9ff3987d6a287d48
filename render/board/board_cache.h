// The GPU's copy of one graph and its walls. Parts are built when first seen, a few each frame.
#pragma once

#include "core/maze/cell_locator.h"
#include "render/board/bridge_mesh.h"
#include "render/board/chunk_mesh.h"
#include "render/board/plan_map.h"
#include "render/board/relief_map.h"
#include "render/build_budget.h"
#include "render/gl/geometry.h"

namespace roulis {

struct ChunkGeometry {
    Geometry floor;
    Geometry rim;
    Geometry strokes;
    Geometry sides;
    bool hasSides = false;
    BridgeGeometry bridges = {};
    std::uint64_t lastSeen = 0;
};

class BoardCache {
public:
    explicit BoardCache(const Level& level);

    /// Whether the level has the same cells, open edges and relief.
    bool holds(const Level& level) const;
    /// Forgets the chunks in which a wall has come or gone. The graph must be the same.
    void setWalls(const Walls& walls);
    /// Changes whenever a chunk is built.
    std::size_t chunksBuilt() const { return chunksBuilt_; }

    const Chunks& chunks() const { return chunks_; }
    const Silhouette& silhouette() const { return silhouette_; }
    /// That of a board that is folded to stand on this footprint.
    const Silhouette& silhouette(const Box& footprint);
    const CellLocator& locator();
    /// Null if the floor is level.
    const ReliefMap* relief() const { return relief_ ? &*relief_ : nullptr; }

    /// Null if it is not built, and the budget is spent.
    const ChunkGeometry* geometry(ChunkId chunk, bool withSides, BuildBudget& budget);
    /// Every chunk in the box that has been built, whether or not it is in view.
    std::vector<const ChunkGeometry*> builtWithin(const Box& box) const;
    PlanMap& plan(BuildBudget& budget);

    /// Call once a frame. It frees chunks that are out of sight, once there are many.
    void retire();

private:
    ChunkGeometry build(ChunkId chunk, bool withSides) const;

    Walls walls_;
    Chunks chunks_;
    Silhouette silhouette_;
    std::optional<Silhouette> foldedSilhouette_;
    Pinches pinches_;
    std::vector<Item> reliefItems_;
    std::optional<ReliefMap> relief_;
    std::optional<CellLocator> locator_;
    std::optional<PlanMap> plan_;
    std::map<ChunkId, ChunkGeometry> built_;
    std::size_t chunksBuilt_ = 0;
    std::uint64_t frame_ = 0;
};

} // namespace roulis
