// The editor's marks on the board. Each overlay is meshed once, when its pointer is first seen.
#pragma once

#include "render/passes/board_pass.h"

namespace roulis {

/// For ribbon.vert.
void addRibbon(Triangles& triangles, const Overlay::Ribbon& ribbon);

class OverlayPass {
public:
    /// Call it again after clear() when the graph changes.
    void update(const Stage& stage, const BoardSight& sight, const Chunks& chunks);
    void clear() { built_.clear(); }

    void drawOnFloor(const Stage& stage, const BoardSight& sight) const;
    void drawEdgeMarks(const Stage& stage) const;

private:
    /// A great many tints: meshed by chunk close by, and one texture further off.
    struct HeatMap {
        IdVector<CellId, Colour> colours;
        std::map<ChunkId, Geometry> chunks;
        Texture texture;
    };
    struct Built {
        Geometry tints; ///< With the patches.
        Geometry ribbons;
        Geometry edges;
        std::optional<HeatMap> heatMap;
    };

    static Built build(const Overlay& overlay, const Stage& stage);
    static void extend(HeatMap& heatMap, const Stage& stage, const BoardSight& sight, const Chunks& chunks);

    std::map<std::shared_ptr<const Overlay>, Built> built_;
};

} // namespace roulis
