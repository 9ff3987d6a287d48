#include "core/sea/relief.h"

#include <array>
#include <cmath>

namespace roulis {

Relief::Relief(Vec2 centre, int reach)
    : centre_(centre), reach_(reach), nodes_(numberOf({reach, reach}) + 1) {}

bool Relief::covers(Vec2 place) const {
    return std::abs(place.x - centre_.x) < reach_ - 1 && std::abs(place.y - centre_.y) < reach_ - 1;
}

Ground Relief::at(Vec2 place) const {
    if (!covers(place))
        return {seaBedMetres};
    const glm::ivec2 middle = nearestNode(place);
    const Vec2 off = place - placeOf(middle);
    const std::array<Vec2, 3> weights{0.5 * (0.5 - off) * (0.5 - off), 0.75 - off * off,
                                      0.5 * (0.5 + off) * (0.5 + off)};
    const std::array<Vec2, 3> rates{off - 0.5, -2.0 * off, off + 0.5};
    Ground ground{0};
    for (int y = 0; y < 3; ++y) {
        for (int x = 0; x < 3; ++x) {
            const double height = node(middle + glm::ivec2(x - 1, y - 1)).height;
            ground.height += height * weights[x].x * weights[y].y;
            ground.slope += Vec2(rates[x].x * weights[y].y, weights[x].x * rates[y].y) * height;
        }
    }
    return ground;
}

} // namespace roulis
