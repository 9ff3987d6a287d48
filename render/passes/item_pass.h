// The start, the goals and the items: their marks on the floor, their bodies, and the light that they cast.
#pragma once

#include "render/board/board_cache.h"
#include "render/passes/marks.h"

namespace roulis {

/// Linear. Each kind of bonus also has a shape of its own.
Vec3 colourOf(ItemKind kind);

class ItemPass {
public:
    ItemPass();

    /// Finds what is in view, and gives the stage the nearest lights.
    void update(Stage& stage, BoardCache& board);

    /// Ice, sand and the goal's cells.
    void drawSurfaces(const Stage& stage) const;
    void addMarks(const Stage& stage, MarkBatch& marks) const;
    void drawBodies(const Stage& stage) const;

    /// Rings that show where the goals are when they are too small to see.
    void addLocators(const Stage& stage, MarkBatch& marks, bool always) const;

private:
    struct Seen {
        const Item* item;
        ItemState state;
    };

    void rebuild(const std::shared_ptr<const Level>& level, BoardCache& board);
    void castLights(Stage& stage) const;
    void drawFlag(const Stage& stage, Vec2 foot, double size, Vec3 colour) const;
    void drawBumper(const Stage& stage, const Seen& seen) const;

    std::array<Geometry, 5> bonuses_; ///< In the order of ItemKind, in which hop is the last of them.
    Geometry post_;
    Geometry cap_;
    Geometry pennant_;
    Geometry wedge_;
    Geometry arrow_;

    std::shared_ptr<const Level> level_;
    Geometry goalCells_;
    Geometry ice_;
    Geometry sand_;
    Geometry patrols_;
    std::vector<Vec2> goals_; ///< The middle of each patch of goal cells.
    double cellSize_ = 1;
    std::vector<Seen> seen_;
};

} // namespace roulis
