#include "core/game/isles/landform.h"
#include "core/math/portable.h"

#include <algorithm>
#include <cmath>

namespace roulis {

namespace {

/// From about -1 to 1, with bumps some five metres apart.
double roughness(Vec2 place) {
    const double warp = 1.7 * portable::sin(0.23 * place.x - 0.31 * place.y);
    return (portable::sin(0.71 * place.x + 0.33 * place.y + warp) +
            portable::sin(0.82 * place.y - 0.27 * place.x - warp)) /
           2;
}

double wildHeight(const Landform& land, Vec2 place) {
    const Vec2 off = place - land.centre;
    const double radians = portable::atan2(off.y, off.x);
    const double beyondFoot = length(off) - land.radiusAt(radians, cragFootHeight);
    if (beyondFoot < 0) {
        const double height = std::min(cragFootHeight - beyondFoot * land.slope, land.height);
        const double room = std::min(height - cragFootHeight, land.height - height);
        return height + roughness(place) * 0.4 * land.slope * glm::smoothstep(0.0, 3.0, room);
    }
    const double width = land.beach.at(radians);
    return beyondFoot < width ? cragFootHeight * (1 - beyondFoot / width)
                              : land.shelfSlope * (width - beyondFoot);
}

} // namespace

Lobes::Lobes(double least, double most, Random& random) : least_(least), most_(most) {
    double total = 0;
    for (std::size_t at = 0; at < waves_.size(); ++at) {
        const double weight = random.unit();
        waves_[at].x = (weight * weight + 0.02) / static_cast<double>(at + 2);
        waves_[at].y = random.between(0, 2 * pi);
        total += waves_[at].x;
    }
    for (Vec2& wave : waves_)
        wave.x /= total;
}

double Lobes::at(double radians) const {
    double sum = 0;
    for (std::size_t at = 0; at < waves_.size(); ++at)
        sum += waves_[at].x * portable::sin(static_cast<double>(at + 1) * radians + waves_[at].y);
    return glm::mix(least_, most_, (1 + sum) / 2);
}

Relief Landform::relief() const {
    const double toSeaBed =
        top.most() + (height - cragFootHeight) / slope + beach.most() - seaBedMetres / shelfSlope;
    Relief relief(centre, static_cast<int>(toSeaBed) + 3);
    for (int y = -relief.reach(); y <= relief.reach(); ++y) {
        for (int x = -relief.reach(); x <= relief.reach(); ++x) {
            if (length(Vec2(x, y)) > toSeaBed)
                continue;
            const Vec2 place = relief.placeOf({x, y});
            double level = wildHeight(*this, place);
            for (const Knoll& knoll : knolls) {
                const double share = 1 - glm::smoothstep(0.0, knoll.radius, distance(place, knoll.place));
                if (share > 0)
                    level += std::max(knoll.height * (1 + 0.08 * roughness(place)) - level, 0.0) * share;
            }
            relief.node({x, y}).height = static_cast<float>(std::max(level, seaBedMetres));
        }
    }
    return relief;
}

} // namespace roulis
