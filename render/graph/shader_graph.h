// Nodes that each run a fragment or a compute shader into a texture, and read each other's. Asking for a
// texture recomputes the nodes whose values, size, inputs or shader have changed, and those after them.
#pragma once

#include "render/graph/device.h"
#include "render/graph/graph_plan.h"

#include <deque>

namespace roulis {

/// A sampler in a node's shader, and the node whose texture it reads.
struct NodeInput {
    std::string_view sampler;
    NodeId node;
};

struct NodeSpec {
    std::string name;
    /// A .frag or a .comp file. With none the node is a source, whose texture its owner fills.
    std::string shader;
    TextureFormat format;
    std::vector<NodeInput> inputs;
    std::string defines;
    glm::ivec2 groups{1}; ///< Of a compute shader, which writes to image unit 0.
};

class ShaderGraph {
public:
    explicit ShaderGraph(Device& device) : device_(device) {}

    NodeId add(NodeSpec spec);
    /// Refuses a cycle.
    Result<void> connect(NodeId node, std::vector<NodeInput> inputs);

    /// Each of these invalidates the node only if it changes something.
    void set(NodeId node, const Uniforms& uniforms);
    void setFormat(NodeId node, const TextureFormat& format);

    /// A source's texture, for its owner to fill. What reads it becomes stale.
    const Texture& rewrite(NodeId source);

    const Texture& texture(NodeId node);
    /// Runs a fragment node into a framebuffer instead of its own texture.
    void present(NodeId node, const Viewport& viewport);

    int runCount(NodeId node) const { return nodes_[index(node)].runCount; }

private:
    struct Node {
        NodeSpec spec;
        ShaderName shader;
        Uniforms uniforms;
        Texture texture;
        Framebuffer framebuffer;
        int shaderVersion = 0;
        int runCount = 0;
    };

    static void allocate(Node& node);
    void refresh(NodeId target);
    void run(Node& node, const Viewport* elsewhere);

    Device& device_;
    GraphPlan plan_;
    std::deque<Node> nodes_; ///< Textures are handed out by reference, so they must not move.
};

} // namespace roulis
