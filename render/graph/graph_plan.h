// Which nodes of a graph must be recomputed, and in what order. It makes no GL calls.
#pragma once

#include "core/base/ids.h"
#include "core/base/result.h"

namespace roulis {

enum class NodeId : std::uint32_t {};

class GraphPlan {
public:
    /// A new node is stale. The name is for messages.
    NodeId add(std::string name);
    const std::string& name(NodeId node) const { return nodes_[node].name; }

    /// Replaces what the node reads. Refuses, and changes nothing, if that would close a cycle.
    Result<void> setInputs(NodeId node, std::vector<NodeId> inputs);

    /// Makes the node stale, with all that depends on it.
    void invalidate(NodeId node);
    void markFresh(NodeId node) { nodes_[node].stale = false; }

    /// The target and all that it depends on, each after its inputs.
    std::vector<NodeId> sourcesOf(NodeId target) const;
    /// Those of them that are stale.
    std::vector<NodeId> workFor(NodeId target) const;

private:
    struct Node {
        std::string name;
        std::vector<NodeId> inputs;
        bool stale = true;
    };

    void gather(NodeId node, std::vector<NodeId>& order) const;

    IdVector<NodeId, Node> nodes_;
};

} // namespace roulis
