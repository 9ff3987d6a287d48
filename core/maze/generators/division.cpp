// Recursive division. A wall across a room of any shape can leave more than two pieces, so it gets as many
// doors as it takes to join them.
#include "core/math/portable.h"
#include "core/maze/generators/algorithms.h"

#include <numeric>

namespace roulis {
namespace {

struct Room {
    std::uint32_t number;
    std::vector<Node> nodes;
};

/// A line across the room, with cells on both sides.
struct Cut {
    int axis;
    double coordinate;
};

class Divider {
public:
    Divider(const Region& region, Carver& carver)
        : region_(region), carver_(carver), roomOf_(region.nodeCount(), 0) {}

    void divideAll() {
        waiting_.push_back({0, std::vector<Node>(region_.nodeCount())});
        std::iota(waiting_.back().nodes.begin(), waiting_.back().nodes.end(), 0);
        for (std::size_t done = 0; !waiting_.empty();) {
            const Room room = std::move(waiting_.back());
            waiting_.pop_back();
            if (room.nodes.size() == 1)
                carver_.pace(++done, region_.nodeCount());
            else
                divide(room);
        }
    }

private:
    Cut chooseCut(const Room& room) {
        Box box;
        for (const Node node : room.nodes)
            box.include(region_.position(node));
        const Vec2 size = box.size();
        // A room that seems taller than it is gets more walls that run east and west.
        const double height = carver_.bias ? size.y * portable::exp(2.5 * carver_.bias.amount) : size.y;
        const bool acrossX = size.x == height ? carver_.random.below(2) == 0 : size.x > height;
        const int axis = acrossX ? 0 : 1;
        return {axis, box.min[axis] + size[axis] * carver_.random.between(0.2, 0.8)};
    }

    bool isBefore(Node node, const Cut& cut) const {
        return region_.position(node)[cut.axis] < cut.coordinate;
    }

    /// The piece of the old room that can be reached from a node without crossing the cut.
    Room flood(Node from, std::uint32_t oldRoom, const Cut& cut) {
        Room piece{roomCount_++, {from}};
        roomOf_[from] = piece.number;
        for (std::size_t next = 0; next < piece.nodes.size(); ++next) {
            for (const Link link : region_.linksOf(piece.nodes[next])) {
                if (roomOf_[link.node] == oldRoom && isBefore(link.node, cut) == isBefore(from, cut)) {
                    roomOf_[link.node] = piece.number;
                    piece.nodes.push_back(link.node);
                }
            }
        }
        return piece;
    }

    void divide(const Room& room) {
        const Cut cut = chooseCut(room);
        const std::uint32_t firstPiece = roomCount_;
        for (const Node node : room.nodes)
            if (roomOf_[node] == room.number)
                waiting_.push_back(flood(node, room.number, cut));

        crossings_.clear();
        for (const Node node : room.nodes)
            for (const Link link : region_.linksOf(node))
                if (roomOf_[link.node] > roomOf_[node])
                    crossings_.emplace_back(node, link);
        carver_.random.shuffle(crossings_);
        DisjointSets pieces(roomCount_ - firstPiece);
        for (const auto& [node, link] : crossings_)
            if (!pieces.join(roomOf_[node] - firstPiece, roomOf_[link.node] - firstPiece))
                carver_.close(link.edge);
    }

    const Region& region_;
    Carver& carver_;
    std::vector<std::uint32_t> roomOf_; ///< Newer rooms have higher numbers.
    std::uint32_t roomCount_ = 1;
    std::vector<Room> waiting_;
    std::vector<std::pair<Node, Link>> crossings_;
};

} // namespace

void carveDivision(const Region& region, Carver& carver) {
    carver.clear(region);
    Divider(region, carver).divideAll();
}

} // namespace roulis
