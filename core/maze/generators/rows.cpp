// The algorithms that sweep the board from south to north. Where an outline or a hole leaves a part with no
// way on, random doors join it to the rest afterwards.
#include "core/maze/generators/algorithms.h"

#include <array>

namespace roulis {
namespace {

/// The link that leads most nearly east (`way` 1) or west (-1), if any is within about 50 degrees of it.
std::optional<Link> linkTowards(const Region& region, Node node, double way) {
    std::optional<Link> best;
    double bestCosine = 0.6;
    for (const Link link : region.linksOf(node)) {
        const double cosine = way * normalize(region.position(link.node) - region.position(node)).x;
        if (cosine > bestCosine + 1e-6) {
            best = link;
            bestCosine = cosine;
        }
    }
    return best;
}

/// A row is a chain of cells in which each is the other's nearest thing to an east or a west neighbour.
class Rows {
public:
    explicit Rows(const Region& region)
        : region_(region), east_(region.nodeCount()), rowOf_(region.nodeCount()) {
        std::vector<bool> continues(region.nodeCount());
        for (Node node = 0; node < region.nodeCount(); ++node) {
            const std::optional<Link> ahead = linkTowards(region, node, 1);
            const std::optional<Link> back = ahead ? linkTowards(region, ahead->node, -1) : std::nullopt;
            if (back && back->node == node) {
                east_[node] = ahead;
                continues[ahead->node] = true;
            }
        }
        for (Node node = 0; node < region.nodeCount(); ++node)
            if (!continues[node])
                starts_.emplace_back(meanHeight(node), node);
        std::ranges::sort(starts_);
        for (std::uint32_t row = 0; row < count(); ++row)
            for (const Node node : nodes(row))
                rowOf_[node] = row;
    }

    /// Rows are numbered from the south.
    std::uint32_t count() const { return static_cast<std::uint32_t>(starts_.size()); }
    std::vector<Node> nodes(std::uint32_t row) const { return chainFrom(starts_[row].second); }
    const std::optional<Link>& east(Node node) const { return east_[node]; }

    /// Adds the node's links to later rows.
    void addExits(Node node, std::vector<std::pair<Node, Link>>& exits) const {
        for (const Link link : region_.linksOf(node))
            if (rowOf_[link.node] > rowOf_[node])
                exits.emplace_back(node, link);
    }

private:
    std::vector<Node> chainFrom(Node first) const {
        std::vector<Node> chain{first};
        while (east_[chain.back()])
            chain.push_back(east_[chain.back()]->node);
        return chain;
    }

    double meanHeight(Node first) const {
        const std::vector<Node> chain = chainFrom(first);
        double sum = 0;
        for (const Node node : chain)
            sum += region_.position(node).y;
        return sum / static_cast<double>(chain.size());
    }

    const Region& region_;
    std::vector<std::optional<Link>> east_;
    std::vector<std::uint32_t> rowOf_;
    std::vector<std::pair<double, Node>> starts_;
};

void openUnlessLoop(Node node, Link link, DisjointSets& parts, Carver& carver) {
    if (parts.join(node, link.node))
        carver.open(link.edge);
}

bool goesEast(Carver& carver) {
    return carver.bias ? carver.random.unit() < 0.5 + 0.42 * carver.bias.amount : carver.random.below(2) == 0;
}

/// Whether a part that has left its row already does so again.
bool leavesAgain(Carver& carver) {
    return carver.bias ? carver.random.unit() < 0.25 * (1 - carver.bias.amount) : carver.random.below(4) == 0;
}

/// `ahead` has the numbers of one or two of the links.
Link pickAhead(std::span<const Link> links, std::span<const std::pair<double, std::uint32_t>> ahead,
               Carver& carver) {
    if (!carver.bias)
        return links[carver.random.pick(ahead).second];
    const std::array both{links[ahead.front().second], links[ahead.back().second]};
    return *carver.pickDoor(both, [](Link /*link*/) { return true; });
}

} // namespace

void carveSidewinder(const Region& region, Carver& carver) {
    const Rows rows(region);
    DisjointSets parts(region.nodeCount());
    std::vector<std::pair<Node, Link>> exits; // Those of the run so far.
    for (std::uint32_t row = 0; row < rows.count(); ++row) {
        for (const Node node : rows.nodes(row)) {
            carver.pace(row, rows.count());
            rows.addExits(node, exits);
            if (rows.east(node) && (exits.empty() || goesEast(carver))) {
                openUnlessLoop(node, *rows.east(node), parts, carver);
            } else if (!exits.empty()) {
                const auto [from, link] = carver.random.pick(exits);
                openUnlessLoop(from, link, parts, carver);
                exits.clear();
            }
        }
    }
    joinParts(region, parts, carver);
}

void carveEller(const Region& region, Carver& carver) {
    const Rows rows(region);
    DisjointSets parts(region.nodeCount());
    std::vector<std::uint32_t> leftRow(region.nodeCount(),
                                       UINT32_MAX); // For each part, the row it last left.
    for (std::uint32_t row = 0; row < rows.count(); ++row) {
        std::vector<std::pair<Node, Link>> exits;
        for (const Node node : rows.nodes(row)) {
            carver.pace(row, rows.count());
            rows.addExits(node, exits);
            if (rows.east(node) && goesEast(carver))
                openUnlessLoop(node, *rows.east(node), parts, carver);
        }
        // Every part goes on at least once, and may do so more often.
        carver.random.shuffle(exits);
        for (const auto& [node, link] : exits) {
            if (leftRow[parts.find(node)] != row || leavesAgain(carver))
                openUnlessLoop(node, link, parts, carver);
            leftRow[parts.find(node)] = row;
        }
    }
    joinParts(region, parts, carver);
}

// Each cell opens one of the two doors that lead farthest to the north-east.
void carveBinaryTree(const Region& region, Carver& carver) {
    constexpr Vec2 northEast{1, 1.01}; // A little askew, so that no tiling's rows run square to it.
    DisjointSets parts(region.nodeCount());
    std::vector<std::pair<double, std::uint32_t>> ahead;
    for (Node node = 0; node < region.nodeCount(); ++node) {
        carver.pace(node, region.nodeCount());
        const std::span<const Link> links = region.linksOf(node);
        ahead.clear();
        for (std::uint32_t at = 0; at < links.size(); ++at)
            if (const double gain = dot(region.position(links[at].node) - region.position(node), northEast);
                gain > 0)
                ahead.emplace_back(-gain, at);
        std::ranges::sort(ahead);
        ahead.resize(std::min<std::size_t>(ahead.size(), 2));
        if (!ahead.empty())
            openUnlessLoop(node, pickAhead(links, ahead, carver), parts, carver);
    }
    joinParts(region, parts, carver);
}

} // namespace roulis
