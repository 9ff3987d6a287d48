// The start, the goals and the items: their marks on the floor, their bodies, and the light that they cast.
#pragma once

#include "render/board/board_cache.h"
#include "render/items/item_look.h"
#include "render/passes/floor_paint.h"
#include "render/passes/marks.h"

namespace roulis {

class ItemPass {
public:
    ItemPass();

    /// Finds what is in view, and gives the stage the nearest lights.
    void update(Stage& stage, BoardCache& board);

    /// What items cover, what is printed, and the goals.
    void drawSurfaces(const Stage& stage) const;
    void addMarks(const Stage& stage, MarkBatch& marks) const;
    void drawBodies(const Stage& stage) const;

    /// The rims of holes once more, so that no wall hides one, and a dot for any item under a bridge.
    void addHiddenRims(const Stage& stage, MarkBatch& marks) const;
    /// Rings that show where the goals are when they are too small to see.
    void addLocators(const Stage& stage, MarkBatch& marks, bool always) const;

private:
    struct Seen {
        const Item* item;
        ItemState state;
        CellId cell = outside; ///< It is known only on a weave.
    };

    void rebuild(const Stage& stage, BoardCache& board);
    void paintSurfaces(const Stage& stage, const CellLocator& locator);
    void castLights(Stage& stage) const;
    const std::vector<Seen>& seenOn(const Stage& stage) const { return seen_.at(stage.sheet.number); }
    ItemView viewOf(const Stage& stage, const Seen& seen) const;

    std::vector<std::vector<Geometry>> models_; ///< Those of each kind.
    std::vector<Geometry> flag_;

    std::shared_ptr<const Level> level_;
    Geometry goalCells_;
    std::map<ItemKind, Geometry> surfaces_;
    Geometry patrols_;
    std::optional<FloorPrint> print_; ///< None if the level has nothing printed.
    std::vector<Vec2> goals_;         ///< The middle of each patch of goal cells.
    double cellSize_ = 1;
    std::map<int, std::vector<Seen>> seen_; ///< By sheet.
};

} // namespace roulis
