#include "render/graph/graph_plan.h"

#include <algorithm>

namespace roulis {

NodeId GraphPlan::add(std::string name) {
    return nodes_.add({std::move(name)});
}

Result<void> GraphPlan::setInputs(NodeId node, std::vector<NodeId> inputs) {
    if (inputs == nodes_[node].inputs)
        return {};
    for (const NodeId input : inputs)
        if (std::ranges::count(sourcesOf(input), node) > 0)
            return fail("shader.cycle"_id, "{} cannot read {}: that would make a cycle", name(node),
                        name(input));
    nodes_[node].inputs = std::move(inputs);
    invalidate(node);
    return {};
}

void GraphPlan::invalidate(NodeId node) {
    nodes_[node].stale = true;
    for (const NodeId reader : IdRange<NodeId>{static_cast<std::uint32_t>(nodes_.size())})
        if (!nodes_[reader].stale && std::ranges::count(nodes_[reader].inputs, node) > 0)
            invalidate(reader);
}

void GraphPlan::gather(NodeId node, std::vector<NodeId>& order) const {
    if (std::ranges::count(order, node) > 0)
        return;
    for (const NodeId input : nodes_[node].inputs)
        gather(input, order);
    order.push_back(node);
}

std::vector<NodeId> GraphPlan::sourcesOf(NodeId target) const {
    std::vector<NodeId> order;
    gather(target, order);
    return order;
}

std::vector<NodeId> GraphPlan::workFor(NodeId target) const {
    std::vector<NodeId> order = sourcesOf(target);
    std::erase_if(order, [&](NodeId node) { return !nodes_[node].stale; });
    return order;
}

} // namespace roulis
