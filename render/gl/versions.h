// Which OpenGL to ask a driver for.
#pragma once

#include "core/base/result.h"

#include <QSurfaceFormat>

namespace roulis {

/// The format, with the core profile of the oldest version that can draw everything.
QSurfaceFormat withOldestOpenGL(QSurfaceFormat format);

/// The same with the version that has compute shaders, if this display has it. Some drivers give exactly the
/// version that is asked for, and some give none if they lack it, so each is tried. Says why if neither
/// works.
Result<QSurfaceFormat> withBestOpenGL(const QSurfaceFormat& format);

/// Of the current context.
bool hasComputeShaders();

} // namespace roulis
