#include "core/level/reach/fit.h"

#include "core/level/model/walls.h"

#include <algorithm>

namespace roulis {
namespace {

/// A marble that only just fits can roll straight on, but stops dead whenever it leans on a wall.
constexpr double slack = 1e-3;
constexpr double rounding = 1e-9;

enum class Found { yes, no, perhaps };

Found findClearance(const Level& level, EdgeId edge, double needed) {
    const CellGraph& graph = level.graph();
    const std::vector<WallCurve> walls = Walls(level).curvesNear(graph.edge(edge).left, needed);

    // Clearance changes no faster than position, so a piece whose middle is far too tight is tight all over.
    Found found = Found::no;
    for (std::vector<Segment> pieces{graph.segment(edge)}; !pieces.empty();) {
        const Segment piece = pieces.back();
        pieces.pop_back();
        const double shortfall = needed - clearanceAmong(walls, piece.middle(), needed);
        if (shortfall <= 0)
            return Found::yes;
        if (piece.length() / 2 > std::max(shortfall, slack / 4)) {
            pieces.push_back({piece.from, piece.middle()});
            pieces.push_back({piece.middle(), piece.to});
        } else if (piece.length() / 2 > shortfall) {
            found = Found::perhaps;
        }
    }
    return found;
}

bool hasClearance(const Level& level, CellId cell, Vec2 point, double needed) {
    return Walls(level).clearanceAt(cell, point, needed) >= needed;
}

} // namespace

bool marbleCrosses(const Level& level, EdgeId edge) {
    return findClearance(level, edge, level.parameters.contactDistance() + slack) == Found::yes;
}

bool marbleMayCross(const Level& level, EdgeId edge) {
    return findClearance(level, edge, level.parameters.contactDistance() - rounding) != Found::no;
}

bool isWideDoor(const Level& level, EdgeId edge) {
    // Every door of a built-in tiling lets a disc of radius 0.4 through.
    return !level.drawn && level.parameters.contactDistance() < 0.4 &&
           level.graph().segment(edge).length() >= 0.8;
}

bool marbleFits(const Level& level, CellId cell, Vec2 point) {
    return hasClearance(level, cell, point, level.parameters.contactDistance() + slack);
}

bool marbleMayStart(const Level& level) {
    return hasClearance(level, level.start, startPoint(level), level.parameters.contactDistance() - rounding);
}

} // namespace roulis
