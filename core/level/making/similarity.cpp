#include "core/level/making/similarity.h"

#include "core/level/items/item_table.h"
#include "core/math/portable.h"

#include <cmath>

namespace roulis {
namespace {

Similarity keepingStill(Vec2 centre, Similarity change) {
    change.shift = centre - change.offset(centre);
    return change;
}

} // namespace

Similarity Similarity::turnAbout(Vec2 centre, double degrees) {
    const Vec2 way = portable::direction(degrees * radiansPerDegree);
    return keepingStill(centre, {std::fmod(degrees, 90) == 0 ? glm::round(way) : way});
}

Similarity Similarity::mirrorIn(Vec2 centre, Vec2 way) {
    return keepingStill(centre,
                        {Vec2(way.x * way.x - way.y * way.y, 2 * way.x * way.y) / lengthSquared(way), true});
}

Similarity Similarity::scaleAbout(Vec2 centre, double factor) {
    return keepingStill(centre, {{factor, 0}});
}

Chain Similarity::operator()(Chain chain) const {
    for (Knot& knot : chain)
        knot = {(*this)(knot.at), mirrors && knot.bulge != 0 ? -knot.bulge : knot.bulge};
    return chain;
}

Item Similarity::operator()(Item item) const {
    item.position = (*this)(item.position);
    item.shape = Similarity{east, mirrors}(std::move(item.shape));
    for (Vec2& step : item.patrol)
        step = offset(step);
    if (isAimed(item) && (mirrors || east.y != 0 || east.x < 0)) {
        const Vec2 way = offset(rampDirection(item));
        const double degrees = std::round(portable::atan2(way.y, way.x) / radiansPerDegree * 1e6) / 1e6;
        item.headingDegrees = std::fmod(degrees + 360, 360);
    }
    for (const ItemField& field : itemType(item.kind).fields)
        if (mirrors && field.value == &Item::speed && field.least < 0) // It is a speed of turning.
            item.speed = 0 - item.speed;
    return item;
}

std::vector<Similarity> imagesUnder(Symmetry symmetry, Vec2 centre) {
    using enum Symmetry::Kind;
    std::vector<Similarity> images(1);
    if (symmetry.kind == leftRight || symmetry.kind == bothMirrors)
        images.push_back(Similarity::mirrorIn(centre, {0, 1}));
    if (symmetry.kind == topBottom || symmetry.kind == bothMirrors)
        images.push_back(Similarity::mirrorIn(centre, {1, 0}));
    if (symmetry.kind == bothMirrors)
        images.push_back(Similarity::turnAbout(centre, 180));
    for (int turn = 1; symmetry.kind == turns && turn < symmetry.turns; ++turn)
        images.push_back(Similarity::turnAbout(centre, 360.0 * turn / symmetry.turns));
    return images;
}

} // namespace roulis
