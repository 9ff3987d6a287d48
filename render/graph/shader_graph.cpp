#include "render/graph/shader_graph.h"

namespace roulis {
namespace {

bool isCompute(const NodeSpec& spec) {
    return spec.shader.ends_with(".comp");
}

} // namespace

NodeId ShaderGraph::add(NodeSpec spec) {
    const NodeId node = plan_.add(spec.name);
    ShaderName shader{isCompute(spec) ? spec.shader : "screen.vert " + spec.shader, spec.defines};
    nodes_.push_back({std::move(spec), std::move(shader)});
    std::ignore = connect(node, nodes_.back().spec.inputs); // Nothing reads a new node, so it is on no cycle.
    return node;
}

Result<void> ShaderGraph::connect(NodeId node, std::vector<NodeInput> inputs) {
    std::vector<NodeId> read;
    for (const NodeInput& input : inputs)
        read.push_back(input.node);
    Result<void> connected = plan_.setInputs(node, std::move(read));
    if (connected)
        nodes_[index(node)].spec.inputs = std::move(inputs);
    return connected;
}

void ShaderGraph::set(NodeId node, const Uniforms& uniforms) {
    for (const auto& [name, value] : uniforms)
        if (std::exchange(nodes_[index(node)].uniforms[name], value) != value)
            plan_.invalidate(node);
}

void ShaderGraph::setFormat(NodeId node, const TextureFormat& format) {
    if (std::exchange(nodes_[index(node)].spec.format, format) != format)
        plan_.invalidate(node);
}

void ShaderGraph::allocate(Node& node) {
    if (node.texture.format() == node.spec.format)
        return;
    node.texture = Texture(node.spec.format);
    if (!node.spec.shader.empty() && !isCompute(node.spec))
        node.framebuffer = Framebuffer(node.texture, nullptr);
}

const Texture& ShaderGraph::rewrite(NodeId source) {
    allocate(nodes_[index(source)]);
    plan_.invalidate(source);
    return nodes_[index(source)].texture;
}

void ShaderGraph::run(Node& node, const Viewport* elsewhere) {
    ++node.runCount;
    const Program* program = device_.shaders.find(node.shader);
    if (program == nullptr)
        return;
    Uniforms inputs;
    for (const NodeInput& input : node.spec.inputs)
        inputs[input.sampler] = nodes_[index(input.node)].texture;
    program->use(node.uniforms);
    program->use(inputs);
    if (isCompute(node.spec)) {
        gl().glBindImageTexture(0, node.texture.name(), 0, GL_FALSE, 0, GL_WRITE_ONLY,
                                node.spec.format.texels);
        gl().glDispatchCompute(node.spec.groups.x, node.spec.groups.y, 1);
        gl().glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_FRAMEBUFFER_BARRIER_BIT);
    } else {
        (elsewhere != nullptr ? *elsewhere : node.framebuffer.viewport()).bind();
        setLayering(Layering::replace);
        device_.shaders.square().draw();
    }
    if (elsewhere == nullptr)
        node.texture.updateMipmaps();
}

void ShaderGraph::refresh(NodeId target) {
    for (const NodeId id : plan_.sourcesOf(target)) {
        Node& node = nodes_[index(id)];
        if (node.spec.shader.empty())
            continue;
        const int version = device_.shaders.version(node.shader);
        if (std::exchange(node.shaderVersion, version) != version)
            plan_.invalidate(id);
    }
    for (const NodeId id : plan_.workFor(target)) {
        Node& node = nodes_[index(id)];
        allocate(node);
        if (!node.spec.shader.empty())
            device_.timed(node.spec.name, [&] { run(node, nullptr); });
        plan_.markFresh(id);
    }
}

const Texture& ShaderGraph::texture(NodeId node) {
    refresh(node);
    return nodes_[index(node)].texture;
}

void ShaderGraph::present(NodeId node, const Viewport& viewport) {
    Node& shown = nodes_[index(node)];
    for (const NodeInput& input : shown.spec.inputs)
        refresh(input.node);
    device_.timed(shown.spec.name, [&] { run(shown, &viewport); });
}

} // namespace roulis
