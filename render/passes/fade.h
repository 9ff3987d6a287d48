// Makes all that is drawn between two calls see-through, as one layer, whatever its shaders are.
#pragma once

#include "render/shot.h"

namespace roulis {

class Fade {
public:
    /// Keeps the picture as it is so far.
    void begin(const Shot& shot);
    void end(const Shot& shot, double opacity) const;

private:
    Texture before_;
};

} // namespace roulis
