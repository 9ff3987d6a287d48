#include "render/gl/versions.h"

#include <QOpenGLContext>

#include <utility>

namespace roulis {
namespace {

constexpr std::pair oldestOpenGL(3, 3);
constexpr std::pair computingOpenGL(4, 3);

Result<QSurfaceFormat> tryOpenGL(QSurfaceFormat format, std::pair<int, int> version) {
    format.setVersion(version.first, version.second);
    QOpenGLContext context;
    context.setFormat(format);
    if (!context.create())
        return fail("display.no-context"_id, "the display offers no OpenGL 3.3 context");
    const auto [major, minor] = context.format().version();
    if (context.isOpenGLES() || std::pair(major, minor) < version)
        return fail("display.old-opengl"_id, "the display offers only OpenGL{} {}.{}",
                    context.isOpenGLES() ? " ES" : "", major, minor);
    return format;
}

} // namespace

QSurfaceFormat withOldestOpenGL(QSurfaceFormat format) {
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(oldestOpenGL.first, oldestOpenGL.second);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

Result<QSurfaceFormat> withBestOpenGL(const QSurfaceFormat& format) {
    const QSurfaceFormat core = withOldestOpenGL(format);
    if (Result<QSurfaceFormat> best = tryOpenGL(core, computingOpenGL))
        return best;
    return tryOpenGL(core, oldestOpenGL);
}

bool hasComputeShaders() {
    return QOpenGLContext::currentContext()->format().version() >= computingOpenGL;
}

} // namespace roulis
