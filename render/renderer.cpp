#include "render/renderer.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace roulis {

struct Renderer::State {
    QOpenGLFunctions* gl;
};

Result<std::unique_ptr<Renderer>> Renderer::create(const RenderSettings& /*settings*/) {
    const QOpenGLContext* context = QOpenGLContext::currentContext();
    if (context == nullptr || context->isOpenGLES() || context->format().version() < qMakePair(3, 3))
        return fail("OpenGL 3.3 is not available");
    return std::unique_ptr<Renderer>(new Renderer(std::make_unique<State>(State{context->functions()})));
}

Renderer::Renderer(std::unique_ptr<State> state) : state_(std::move(state)) {}

Renderer::~Renderer() = default;

void Renderer::draw(const Frame& /*frame*/, unsigned framebuffer, glm::ivec2 pixels) {
    state_->gl->glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    state_->gl->glViewport(0, 0, pixels.x, pixels.y);
    state_->gl->glClearColor(0.12F, 0.11F, 0.1F, 1);
    state_->gl->glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

bool Renderer::isPictureComplete() const {
    return true;
}

bool Renderer::wantsAnotherFrame() const {
    return false;
}

} // namespace roulis
