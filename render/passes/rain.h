// Streaks of rain, drawn over the finished picture. They are thinner over its middle, where the marble is.
#pragma once

#include "render/shot.h"

namespace roulis {

class Rain {
public:
    Rain();

    void draw(const Shot& shot, const Viewport& display) const;

private:
    Geometry drops_;
};

} // namespace roulis
