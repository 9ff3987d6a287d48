// Draws frames with OpenGL 3.3 core. Its context must be current for every call, the destructor's included.
#pragma once

#include "core/base/result.h"
#include "render/frame.h"

namespace roulis {

class Renderer {
public:
    /// Fails if the current context is too old, or a shader does not compile.
    static Result<std::unique_ptr<Renderer>> create();
    ~Renderer();

    /// Fills a framebuffer that has a depth buffer and is this many pixels in size.
    void draw(const Frame& frame, unsigned framebuffer, glm::ivec2 pixels);

    /// Whether drawing the same frame again, or later, would show more: the caller should ask for another.
    bool wantsAnotherFrame() const;

private:
    struct State;
    explicit Renderer(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace roulis
