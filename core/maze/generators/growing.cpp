// The algorithms that grow one tree from a random cell. They differ in where they carry on.
#include "core/maze/generators/algorithms.h"

#include <algorithm>
#include <queue>

namespace roulis {
namespace {

class Tree {
public:
    Tree(const Region& region, Carver& carver)
        : root(carver.random.below(region.nodeCount())), region_(region), carver_(carver),
          members_(region.nodeCount()) {
        members_[root] = true;
        carver.report({.kind = GeneratorStep::Kind::joined, .node = root});
    }

    const Node root;

    bool has(Node node) const { return members_[node]; }

    /// Takes in a random neighbour of a member, if one is left.
    std::optional<Node> growFrom(Node member) {
        carver_.report({.kind = GeneratorStep::Kind::moved, .node = member});
        const auto link = carver_.pickDoor(region_.linksOf(member), [&](Link to) { return !has(to.node); });
        if (!link)
            return std::nullopt;
        add(link->node, link->edge);
        return link->node;
    }

    /// Takes in a node that is next to the tree, by a random door.
    void adopt(Node node) {
        add(node, carver_.pickDoor(region_.linksOf(node), [&](Link to) { return has(to.node); })->edge);
    }

    /// Whether a node that is next to the tree is to wait, for want of a door that the bias favours.
    bool defers(Node node) {
        if (!carver_.bias)
            return false;
        double best = 0;
        for (const Link link : region_.linksOf(node))
            best = std::max(best, has(link.node) ? carver_.bias.weights[link.edge] : 0);
        return carver_.random.unit() >= best;
    }

private:
    void add(Node node, EdgeId door) {
        members_[node] = true;
        carver_.open(door);
        carver_.pace(++size_, region_.nodeCount());
    }

    const Region& region_;
    Carver& carver_;
    std::vector<bool> members_;
    std::size_t size_ = 1;
};

/// Carries on from the newest cell that can still grow or, this share of the time, from any of them.
void growFromNewest(const Region& region, double randomShare, Carver& carver) {
    Tree tree(region, carver);
    std::vector<Node> active{tree.root};
    for (std::size_t oldest = 0; oldest < active.size();) {
        std::size_t at = active.size() - 1;
        if (randomShare > 0 && carver.random.unit() < randomShare)
            at -= carver.random.below(static_cast<std::uint32_t>(active.size() - oldest));
        if (const std::optional<Node> grown = tree.growFrom(active[at]))
            active.push_back(*grown);
        else if (at + 1 == active.size())
            active.pop_back();
        else
            active[at] = active[oldest++];
    }
}

} // namespace

void carveBacktracker(const Region& region, Carver& carver) {
    growFromNewest(region, 0, carver);
}

void carveGrowingTree(const Region& region, Carver& carver) {
    growFromNewest(region, 0.25, carver);
}

void carvePrim(const Region& region, Carver& carver) {
    Tree tree(region, carver);
    std::vector<bool> seen(region.nodeCount());
    seen[tree.root] = true;
    std::vector<Node> frontier;
    for (Node node = tree.root;; tree.adopt(node)) {
        for (const Link link : region.linksOf(node))
            if (!seen[link.node]) {
                seen[link.node] = true;
                frontier.push_back(link.node);
            }
        if (frontier.empty())
            return;
        do
            std::swap(frontier[carver.random.below(static_cast<std::uint32_t>(frontier.size()))],
                      frontier.back());
        while (tree.defers(frontier.back()));
        node = frontier.back();
        frontier.pop_back();
    }
}

// The hunt wants the first cell that is next to the tree. A heap finds it without scanning the board again.
void carveHuntAndKill(const Region& region, Carver& carver) {
    Tree tree(region, carver);
    std::priority_queue<Node, std::vector<Node>, std::greater<>> prey;
    for (Node start = tree.root;; tree.adopt(start)) {
        for (std::optional<Node> node = start; node; node = tree.growFrom(*node))
            for (const Link link : region.linksOf(*node))
                if (!tree.has(link.node))
                    prey.push(link.node);
        while (!prey.empty() && tree.has(prey.top()))
            prey.pop();
        if (prey.empty())
            return;
        start = prey.top();
    }
}

} // namespace roulis
