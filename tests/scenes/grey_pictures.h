// Pictures for tests and benchmarks. They have the same bits on any build.
#pragma once

#include "core/level/model/recipe.h"

#include <algorithm>
#include <cmath>

namespace roulis::scenes {

/// `lightAt(place)` gives from 0 to 1, for a place from (0, 0) at the south-west to (1, 1).
template <class Function>
GreyPicture painted(int width, int height, Function lightAt) {
    GreyPicture picture{width, height};
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            picture.greys.push_back(static_cast<std::uint8_t>(
                255 * std::clamp(lightAt((Vec2(x, y) + 0.5) / Vec2(width, height)), 0.0, 1.0)));
    return picture;
}

/// A shaded ball and its shadow, on a chequered floor under a graded sky.
inline double stillLife(Vec2 place) {
    const Vec2 onBall = (place - Vec2(0.42, 0.52)) / 0.3;
    if (lengthSquared(onBall) < 1)
        return 0.15 + 0.85 * std::max(0.0, dot(Vec3(onBall, std::sqrt(1 - lengthSquared(onBall))),
                                               {-0.6, 0.64, 0.48}));
    if (place.y > 0.4)
        return 1.3 - 0.8 * place.y;
    if (lengthSquared((place - Vec2(0.58, 0.23)) / Vec2(0.3, 0.07)) < 1)
        return 0;
    return static_cast<int>(place.x * 6) % 2 == static_cast<int>(place.y * 7.5) % 2 ? 0.85 : 0.35;
}

inline Recipe pictureRecipe(GreyPicture picture, std::string_view style, int side, std::uint64_t seed = 0) {
    return {.width = side,
            .height = side,
            .seed = seed,
            .picture = std::move(picture),
            .pictureStyle = std::string(style)};
}

} // namespace roulis::scenes
