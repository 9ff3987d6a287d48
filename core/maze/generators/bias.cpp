#include "core/maze/generators/bias.h"

#include "core/math/portable.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// At full bias, a door is e to this power times as likely as one square to it.
constexpr double biasStrength = 3;

} // namespace

Bias::Bias(const CellGraph& graph, double eastWest) : amount(eastWest) {
    if (amount == 0)
        return;
    weights.assign(graph.edgeCount(), 1);
    for (const EdgeId id : graph.edges()) {
        if (const Edge& edge = graph.edge(id); !edge.onOutline()) {
            const Vec2 way = graph.carry(edge.right, id)(graph.anchor(edge.right)) - graph.anchor(edge.left);
            const double astray = amount > 0 ? way.y : way.x;
            weights[id] = portable::exp(-biasStrength * std::abs(amount) * astray * astray /
                                        std::max(lengthSquared(way), 1e-12));
        }
    }
}

} // namespace roulis
