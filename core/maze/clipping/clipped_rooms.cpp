#include "core/maze/clipping/clipped_rooms.h"

#include "core/maze/clipping/narrows.h"
#include "core/maze/convex.h"
#include "core/maze/cut.h"
#include "core/maze/rooms.h"
#include "core/maze/usable_doors.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <utility>

namespace roulis {
namespace {

constexpr std::uint32_t noRoom = UINT32_MAX;
/// Enough for the marble, even after the outline's arcs have become chords.
constexpr double leastRoomDepth = passageRadius + 1.5 * outlineSag;
/// Where this many rounds of merging find no way through, the shape itself is too narrow.
constexpr int mostMergingRounds = 40;

class RoomMerger {
public:
    explicit RoomMerger(Faces faces) : faces_(std::move(faces)), roomOf_(faces_.steps.size(), noRoom) {
        for (std::uint32_t room = 0; room < faces_.rings.size(); ++room)
            claim(room, room);
    }

    /// The smallest go first, so that two scraps may make a room between them.
    void mergeScraps() {
        std::vector<std::pair<double, std::uint32_t>> scraps;
        for (const std::uint32_t room : rooms())
            if (isScrap(room))
                scraps.emplace_back(signedArea(faces_.cornersOf(faces_.rings[room])), room);
        std::ranges::sort(scraps);
        for (const auto& [area, room] : scraps)
            while (isScrap(room))
                if (!absorbNeighbour(room, [](std::uint32_t /*other*/) { return true; }))
                    leaveOut(room);
    }

    /// Takes down each wall that leaves a sliver beside the outline, or a neck that the marble cannot pass.
    void widenRooms() {
        for (const std::uint32_t room : rooms())
            widen(room);
    }

    /// Merges a room of each lesser part with one beyond it. Returns whether it could for any.
    bool mergeAcrossParts(const ClippedRooms& built) {
        const std::vector<std::uint32_t> all = rooms();
        const auto cellOf = [&](std::uint32_t room) {
            return static_cast<std::uint32_t>(std::ranges::lower_bound(all, room) - all.begin());
        };
        DisjointSets parts = connectedParts(*built.graph, built.doors);
        std::vector<std::pair<double, EdgeId>> crossings;
        for (const EdgeId id : built.graph->edges())
            if (const Edge& edge = built.graph->edge(id);
                !edge.onOutline() && !parts.together(index(edge.left), index(edge.right)))
                crossings.emplace_back(-built.graph->segment(id).length(), id);
        std::ranges::sort(crossings);

        bool merged = false;
        for (const auto& [width, id] : crossings) {
            const std::uint32_t left = index(built.graph->edge(id).left);
            const std::uint32_t right = index(built.graph->edge(id).right);
            if (!parts.together(left, right) &&
                absorbNeighbour(all[left], [&](std::uint32_t other) { return cellOf(other) == right; })) {
                parts.join(left, right);
                merged = true;
            }
        }
        return merged;
    }

    void keepOnly(const CellSet& cells) {
        const std::vector<std::uint32_t> all = rooms();
        for (std::uint32_t cell = 0; cell < all.size(); ++cell)
            if (!cells.contains(CellId{cell}))
                leaveOut(all[cell]);
    }

    /// The cells are in the order of rooms().
    std::optional<ClippedRooms> build() const {
        const IdSet<VertexId> corners = findCorners();
        Polygons polygons;
        std::map<VertexId, VertexId> renumbered;
        std::vector<double> cornerBulges;
        for (const std::uint32_t room : rooms()) {
            std::vector<std::uint32_t> ring = faces_.rings[room];
            std::erase_if(ring,
                          [&](std::uint32_t step) { return !corners.contains(faces_.steps[step].from); });
            const std::vector<Vec2> points = faces_.cornersOf(ring);
            for (std::size_t at = 0; at < ring.size(); ++at) {
                const auto [entry, isNew] = renumbered.try_emplace(faces_.steps[ring[at]].from);
                if (isNew)
                    entry->second = polygons.vertices.add(points[at]);
                polygons.corners.push_back(entry->second);
                cornerBulges.push_back(curveOf(ring[at]).between(points[at], sideOf(points, at).to).bulge);
            }
            polygons.closeCell();
        }
        if (polygons.cellCount() == 0)
            return std::nullopt;

        const auto graph = std::make_shared<const CellGraph>(CellGraph::ofRooms(std::move(polygons)));
        std::vector<double> bulges(graph->edgeCount());
        auto bulge = cornerBulges.begin();
        for (const CellId cell : graph->cells())
            for (const Border border : graph->borders(cell))
                if (const double own = *bulge++; graph->edge(border.edge).left == cell)
                    bulges[index(border.edge)] = own;
        EdgeSet doors = roomDoors(*graph, bulges);
        return ClippedRooms{graph, std::move(bulges), std::move(doors), areaLeftOut_};
    }

private:
    std::vector<std::uint32_t> rooms() const {
        std::vector<std::uint32_t> left;
        for (std::uint32_t room = 0; room < faces_.rings.size(); ++room)
            if (!faces_.rings[room].empty())
                left.push_back(room);
        return left;
    }

    Curve curveOf(std::uint32_t step) const {
        const Curve& curve = faces_.curves[faces_.steps[step].curve];
        return step % 2 == 0 ? curve : curve.reversed();
    }

    void claim(std::uint32_t room, std::uint32_t owner) {
        for (const std::uint32_t step : faces_.rings[room])
            roomOf_[step] = owner;
    }

    void leaveOut(std::uint32_t room) {
        areaLeftOut_ += signedArea(faces_.cornersOf(faces_.rings[room]));
        drop(room);
    }

    void drop(std::uint32_t room) {
        claim(room, noRoom);
        faces_.rings[room].clear();
    }

    bool isScrap(std::uint32_t room) const {
        const std::vector<std::uint32_t>& ring = faces_.rings[room];
        if (std::ranges::none_of(ring, [&](std::uint32_t step) { return isOutline(step); }))
            return false;
        const std::vector<Vec2> corners = faces_.cornersOf(ring);
        return depthInRoom(corners, findRoomAnchor(corners)) < leastRoomDepth;
    }

    bool isOutline(std::uint32_t step) const { return faces_.steps[step].curve < faces_.outlineCurves; }

    Segment lineOf(std::uint32_t step) const {
        return {faces_.vertices[faces_.steps[step].from], faces_.vertices[faces_.steps[step ^ 1].from]};
    }

    void widen(std::uint32_t room) {
        const auto onOutline = [&](std::uint32_t step) { return isOutline(step); };
        while (std::ranges::any_of(faces_.rings[room], onOutline)) {
            std::vector<RoomSide> sides;
            for (const std::uint32_t step : faces_.rings[room])
                sides.push_back({lineOf(step), isOutline(step), roomOf_[step ^ 1]});
            const std::vector<std::uint32_t> crowding = crowdingNeighbours(sides);
            if (!absorbNeighbour(
                    room, [&](std::uint32_t other) { return std::ranges::count(crowding, other) > 0; }))
                return;
        }
    }

    /// The one with the longest wall in common, of those that are wanted.
    template <class Wanted>
    bool absorbNeighbour(std::uint32_t room, Wanted wanted) {
        std::map<std::uint32_t, double> shared;
        for (const std::uint32_t step : faces_.rings[room])
            if (const std::uint32_t other = roomOf_[step ^ 1];
                other != noRoom && other != room && wanted(other))
                shared[other] += lineOf(step).length();
        std::vector<std::pair<double, std::uint32_t>> longest;
        for (const auto& [other, wall] : shared)
            longest.emplace_back(-wall, other);
        std::ranges::sort(longest);
        return std::ranges::any_of(longest, [&](const auto& entry) { return absorb(room, entry.second); });
    }

    /// The rest of a room's ring, from where it leaves the other room.
    std::vector<std::uint32_t> ringAwayFrom(std::uint32_t room, std::uint32_t other) const {
        std::vector<std::uint32_t> ring = faces_.rings[room];
        const auto touches = [&](std::uint32_t step) { return roomOf_[step ^ 1] == other; };
        std::ranges::rotate(ring, std::ranges::find_if(ring, touches));
        std::erase_if(ring, touches);
        return ring;
    }

    /// Refuses if the two touch in more than one place, since the room would then have a hole.
    bool absorb(std::uint32_t room, std::uint32_t other) {
        std::vector<std::uint32_t> ring = ringAwayFrom(room, other);
        std::ranges::copy(ringAwayFrom(other, room), std::back_inserter(ring));
        std::vector<VertexId> visited;
        for (std::size_t at = 0; at < ring.size(); ++at)
            if (visited.emplace_back(faces_.steps[ring[at] ^ 1].from) !=
                faces_.steps[ring[(at + 1) % ring.size()]].from)
                return false;
        std::ranges::sort(visited);
        if (std::ranges::adjacent_find(visited) != visited.end())
            return false;
        drop(room);
        drop(other);
        faces_.rings[room] = std::move(ring);
        claim(room, room);
        return true;
    }

    bool carriesOn(std::uint32_t in, std::uint32_t out) const {
        if (roomOf_[in ^ 1] != roomOf_[out ^ 1])
            return false;
        const Curve first = curveOf(in);
        const Curve second = curveOf(out);
        return first == second || (first.isStraight() && second.isStraight() &&
                                   distance(first.heading(), second.heading()) < 1e-6);
    }

    /// Where walls meet or turn.
    IdSet<VertexId> findCorners() const {
        IdSet<VertexId> corners(faces_.vertices.size());
        for (const std::vector<std::uint32_t>& ring : faces_.rings)
            for (std::size_t at = 0; at < ring.size(); ++at)
                if (!carriesOn(ring[(at + ring.size() - 1) % ring.size()], ring[at]))
                    corners.insert(faces_.steps[ring[at]].from);
        return corners;
    }

    Faces faces_;                       ///< The ring of a room that is gone is empty.
    std::vector<std::uint32_t> roomOf_; ///< For each step, the room on its left.
    double areaLeftOut_ = 0;
};

} // namespace

std::optional<ClippedRooms> roomsOf(Faces faces) {
    RoomMerger merger(std::move(faces));
    merger.mergeScraps();
    merger.widenRooms();
    for (int round = 0;; ++round) {
        std::optional<ClippedRooms> built = merger.build();
        if (!built)
            return built;
        const CellSet largest = largestPart(*built->graph, built->doors);
        if (largest.count() == built->graph->cellCount())
            return built;
        if (round >= mostMergingRounds || !merger.mergeAcrossParts(*built))
            merger.keepOnly(largest);
        merger.widenRooms();
    }
}

} // namespace roulis
