// The ground of one island of the open sea: heights on a grid of 1 m, joined by a quadratic B-spline, so that
// the slope has no jumps for a marble to feel. The same function is rolled on and drawn.
#pragma once

#include "core/math/vec.h"

#include <vector>

namespace roulis {

struct Ground {
    double height; ///< In metres above the calm sea.
    Vec2 slope{0}; ///< Uphill, in metres a metre.

    Vec3 normal() const { return normalize(Vec3(-slope, 1)); }
};

/// The bottom of the open sea is level, at this height.
constexpr double seaBedMetres = -8;

class Relief {
public:
    struct Node {
        float height = seaBedMetres;
        float path = 0; ///< From 0 on wild ground to 1 on a trail.
    };

    /// All sea bed, for this many metres each way from the centre.
    Relief(Vec2 centre, int reach);

    Vec2 centre() const { return centre_; }
    int reach() const { return reach_; }

    /// Nodes are counted in metres from the centre, up to the reach each way.
    Node& node(glm::ivec2 at) { return nodes_[numberOf(at)]; }
    const Node& node(glm::ivec2 at) const { return nodes_[numberOf(at)]; }
    std::size_t nodeCount() const { return nodes_.size(); }
    std::size_t numberOf(glm::ivec2 at) const {
        return static_cast<std::size_t>(at.y + reach_) * (2 * reach_ + 1) + (at.x + reach_);
    }
    glm::ivec2 nearestNode(Vec2 place) const { return glm::floor(place - centre_ + 0.5); }
    Vec2 placeOf(glm::ivec2 at) const { return centre_ + Vec2(at); }

    /// Whether the place is on the grid, clear of its rim.
    bool covers(Vec2 place) const;
    /// Anywhere: beyond the grid it is the sea bed.
    Ground at(Vec2 place) const;
    double height(Vec2 place) const { return at(place).height; }

private:
    Vec2 centre_;
    int reach_;
    std::vector<Node> nodes_;
};

} // namespace roulis
