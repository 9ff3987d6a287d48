// The triangles that a marble in the air can hit. They come straight from the wall segments and from the
// level's own meshes, never from a library whose output may vary.
#pragma once

#include "core/level/model/rulebook.h"
#include "core/maze/cell_locator.h"
#include "core/physics/contacts/triangles.h"
#include "core/physics/raft/hull.h"

namespace roulis {

/// It refers to the level, which must outlive it.
class Airspace {
public:
    explicit Airspace(const Level& level, Rulebook rulebook = {});

    const Level& level() const { return level_; }
    Rulebook rulebook() const { return rulebook_; }
    const CellLocator& locator() const { return locator_; }

    /// Appends the triangles of the walls, the frame and the props that reach into the box, and some more.
    void gather(const SpaceBox& box, std::vector<Triangle>& found) const;

    /// Whether play can go on from this cell, for a marble with no hop left.
    bool leadsOn(CellId cell) const { return leadingOn_.contains(cell); }

private:
    void addFrame(CellId cell, const Box& plan, std::vector<Triangle>& found) const;

    const Level& level_;
    Rulebook rulebook_;
    CellLocator locator_;
    TriangleTree props_;
    CellSet leadingOn_;
};

/// The hull and the mast, in the raft's frame.
std::vector<Triangle> raftTriangles(const Hull& hull);

} // namespace roulis
