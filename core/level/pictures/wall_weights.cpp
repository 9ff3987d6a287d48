#include "core/level/pictures/wall_weights.h"

#include "core/level/model/parameters.h"
#include "core/maze/convex.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// For the arcs between the posts, and for rounding.
constexpr double weightMargin = 0.02;
/// Of the extra width along a wall. A sudden swelling could shut a corner off.
constexpr double steepestSwelling = 0.25;

/// The length of wall in a unit of area. Doors, cross walls and uneven passages all change it.
SampledField<double> wallDensity(const WallWeb& web, const Easel& easel) {
    SampledField<double> density = easel.darkness.blank();
    for (Post post = 0; post < web.postCount(); ++post) {
        if (web.isOnFrame(post))
            continue;
        const glm::ivec2 pixel(web.at(post) / density.pixel);
        for (const Post other : web.linksOf(post))
            density.at(pixel.x, pixel.y) +=
                distance(web.at(post), web.at(other)) / 2 / (density.pixel.x * density.pixel.y);
    }
    return density.blurred(0.7 * easel.meanPitch);
}

std::vector<double> wantedExtras(const WallWeb& web, const Easel& easel, ByShade cover) {
    const SampledField<double> density = wallDensity(web, easel);
    // A wall has to stand for the fine lines on either side of it.
    const SampledField<double> shades = easel.darkness.blurred(0.25 * easel.meanPitch);
    const SampledField<double> surround = easel.darkness.blurred(1.2 * easel.meanPitch);
    const double plainThickness = Parameters{}.wallThickness;
    std::vector<double> extras(web.postCount());
    for (Post post = 0; post < web.postCount(); ++post) {
        if (web.isOnFrame(post) || web.linksOf(post).empty())
            continue;
        const Vec2 point = web.at(post);
        const double pitch = easel.pitch(point);
        const double spacing = pitch / std::clamp(density(point) * pitch, 0.75, 1.3);
        const double sharpened =
            std::clamp(shades(point) + 0.5 * (shades(point) - surround(point)), 0.0, 1.1);
        extras[post] = std::max(0.0, (cover.at(sharpened) * spacing - plainThickness) / 2);
    }
    return extras;
}

/// Two strangers that would leave too little room give way in proportion.
std::vector<double> leaveRoom(WallWeb& web, const std::vector<double>& wanted) {
    constexpr double gap = 2 * passageRadius + weightMargin;
    const double widest = std::ranges::max(wanted);
    std::vector<double> extras = wanted;
    for (Post post = 0; post < web.postCount(); ++post) {
        if (wanted[post] == 0)
            continue;
        for (const Post other : web.strangersNear(post, gap + wanted[post] + widest + postSpacing / 4)) {
            // The other wall may come nearest halfway between two of its posts.
            const double apart =
                std::sqrt(lengthSquared(web.at(other) - web.at(post)) - postSpacing * postSpacing / 4);
            const double share = wanted[post] / (wanted[post] + wanted[other]);
            extras[post] = std::min(extras[post], std::max(0.0, apart - gap) * share);
        }
    }
    return extras;
}

void easeSwellings(const WallWeb& web, std::vector<double>& extras) {
    std::vector<Post> pending(web.postCount());
    for (Post post = 0; post < web.postCount(); ++post)
        pending[post] = post;
    while (!pending.empty()) {
        const Post post = pending.back();
        pending.pop_back();
        for (const Post other : web.linksOf(post)) {
            const double most = extras[post] + steepestSwelling * distance(web.at(post), web.at(other));
            if (extras[other] > most) {
                extras[other] = most;
                pending.push_back(other);
            }
        }
    }
}

} // namespace

std::vector<double> weighWalls(WallWeb& web, const Easel& easel, ByShade cover) {
    std::vector<double> extras = leaveRoom(web, wantedExtras(web, easel, cover));
    easeSwellings(web, extras);
    return extras;
}

} // namespace roulis
