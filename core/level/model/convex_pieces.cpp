#include "core/level/model/convex_pieces.h"

#include "core/math/triangulation.h"
#include <algorithm>

namespace roulis {

namespace {

class PieceCutter {
public:
    PieceCutter(const Untangled& lines, const std::function<bool(int region)>& encloses)
        : mesh_(lines.points), side_(mesh_.halfEdgeCount() / 2, noSide), bounds_(side_.size()),
          inside_(mesh_.halfEdgeCount()), next_(inside_.size()), previous_(inside_.size()) {
        for (std::uint32_t number = 0; number < lines.sides.size(); ++number) {
            const Side<std::uint32_t>& side = lines.sides[number];
            for (std::uint32_t at = side.from; at != side.to;) {
                const HalfEdge edge = mesh_.keepEdgeTowards(at, side.to);
                side_[edge / 2] = std::min(side_[edge / 2], number);
                bounds_[edge / 2] = bounds_[edge / 2] != encloses(side.region);
                at = mesh_.to(edge);
            }
        }
        for (HalfEdge edge = 0; edge < next_.size(); ++edge)
            join(edge, mesh_.next(edge));
    }

    /// Half-edge 0 is inside the enclosing triangle, and its twin is beyond it.
    void findInside() {
        std::vector<bool> seen(inside_.size());
        seen[1] = seen[3] = seen[5] = true;
        for (std::vector<std::pair<HalfEdge, bool>> open{{0, false}}; !open.empty();) {
            const auto [first, inside] = open.back();
            open.pop_back();
            if (seen[first])
                continue;
            for (const HalfEdge edge : {first, next_[first], previous_[first]}) {
                seen[edge] = true;
                inside_[edge] = inside;
                open.emplace_back(twin(edge), inside != bounds_[edge / 2]);
            }
        }
    }

    /// Hertel and Mehlhorn's method. The longest doors go first, so that those which stay are in narrow
    /// places.
    void mergeTriangles() {
        std::vector<std::pair<std::int64_t, HalfEdge>> doors;
        for (HalfEdge edge = 0; edge < inside_.size(); edge += 2)
            if (inside_[edge] && side_[edge / 2] == noSide)
                doors.emplace_back(-aheadness(start(edge), start(twin(edge)), start(twin(edge))), edge);
        std::ranges::sort(doors);
        for (const auto& [length, edge] : doors) {
            if (!staysConvex(edge) || !staysConvex(twin(edge)))
                continue;
            for (const HalfEdge half : {edge, twin(edge)}) {
                join(previous_[half], next_[twin(half)]);
                inside_[half] = false;
            }
        }
    }

    ConvexPieces takePieces() {
        ConvexPieces pieces;
        std::vector<std::optional<VertexId>> vertices(mesh_.pointCount());
        for (HalfEdge first = 0; first < inside_.size(); ++first) {
            if (!inside_[first])
                continue;
            for (HalfEdge edge = first; inside_[edge]; edge = next_[edge]) {
                inside_[edge] = false;
                std::optional<VertexId>& vertex = vertices[mesh_.from(edge)];
                if (!vertex)
                    vertex = pieces.polygons.vertices.add(start(edge));
                pieces.polygons.corners.push_back(*vertex);
                pieces.sides.push_back(side_[edge / 2]);
            }
            pieces.polygons.closeCell();
        }
        return pieces;
    }

private:
    LatticePoint start(HalfEdge edge) const { return mesh_.point(mesh_.from(edge)); }

    void join(HalfEdge edge, HalfEdge following) {
        next_[edge] = following;
        previous_[following] = edge;
    }

    /// At the edge's start, without the edge. A piece may not wrap round the free end of a wall.
    bool staysConvex(HalfEdge edge) const {
        const HalfEdge in = previous_[edge];
        const HalfEdge out = next_[twin(edge)];
        return out != twin(in) && leftness(start(in), start(edge), start(twin(out))) >= 0;
    }

    Triangulation mesh_;
    std::vector<std::uint32_t> side_; ///< This and the next are for each pair of half-edges.
    std::vector<bool> bounds_;
    std::vector<bool> inside_;
    std::vector<HalfEdge> next_;
    std::vector<HalfEdge> previous_;
};

} // namespace

ConvexPieces cutIntoPieces(const Untangled& lines, const std::function<bool(int region)>& encloses) {
    PieceCutter cutter(lines, encloses);
    cutter.findInside();
    cutter.mergeTriangles();
    return cutter.takePieces();
}

} // namespace roulis
