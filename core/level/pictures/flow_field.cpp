#include "core/level/pictures/flow_field.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace roulis {
namespace {

/// Slopes are in darkness gained over the board's longer side. Below this one, the picture is plain.
constexpr double plainSlope = 2;
/// Above this one, it has an edge.
constexpr double edgeSlope = 7;

constexpr int vortexArms = 2;

struct Vortex {
    Vec2 centre;
    double radius;
    int arms; ///< Negative if they wind the other way.
};

Vec2 withAngleDoubled(Vec2 way) {
    return {way.x * way.x - way.y * way.y, 2 * way.x * way.y};
}

SampledField<Vec2> slopesOf(const Easel& easel) {
    const SampledField<double> shades = easel.darkness.blurred(0.35 * easel.meanPitch);
    const Vec2 scale = std::max(easel.size.x, easel.size.y) / (2.0 * shades.pixel);
    SampledField<Vec2> slopes = shades.blank<Vec2>();
    slopes.fill([&](int x, int y) {
        return scale * Vec2(shades.nearest(x + 1, y) - shades.nearest(x - 1, y),
                            shades.nearest(x, y + 1) - shades.nearest(x, y - 1));
    });
    return slopes;
}

/// A slope that does not stand out from a photograph's grain gives way to the mean of its surroundings.
SampledField<Vec2> withoutGrain(SampledField<Vec2> slopes, double pitch) {
    const SampledField<Vec2> broad = slopes.blurred(1.6 * pitch);
    std::vector<double> details(slopes.values.size());
    for (std::size_t at = 0; at < details.size(); ++at)
        details[at] = distance(slopes.values[at], broad.values[at]);
    const auto quietQuarter = details.begin() + std::ssize(details) / 4;
    std::ranges::nth_element(details, quietQuarter);
    const double grain = std::clamp(4 * *quietQuarter, 0.01, 1.5 * edgeSlope);
    for (std::size_t at = 0; at < details.size(); ++at) {
        const double standing = std::clamp(length(slopes.values[at]) / grain - 0.7, 0.0, 1.0);
        slopes.values[at] = broad.values[at] + (slopes.values[at] - broad.values[at]) * standing;
    }
    return slopes;
}

/// The structure tensor, by which an edge sways its surroundings.
SampledField<Vec2> contoursOf(const SampledField<Vec2>& slopes, double pitch) {
    SampledField<Vec2> contours = slopes;
    for (Vec2& value : contours.values)
        value = withAngleDoubled(leftOf(value));
    contours = contours.blurred(0.6 * pitch);
    const SampledField<Vec2> wider = contours.blurred(1.1 * pitch);
    for (std::size_t at = 0; at < wider.values.size(); ++at)
        contours.values[at] = 0.85 * contours.values[at] + 0.15 * wider.values[at];
    return contours;
}

std::vector<Vec2> edgePoints(const SampledField<Vec2>& slopes) {
    std::vector<std::pair<double, Vec2>> edges;
    for (int y = 0; y < slopes.height; ++y) {
        for (int x = 0; x < slopes.width; ++x) {
            const double slope = length(slopes.nearest(x, y));
            if (slope < edgeSlope)
                continue;
            const Vec2 point = slopes.centreOf(x, y);
            const Vec2 uphill = slopes.nearest(x, y) * (slopes.pixel.x / slope);
            // A wall just on the dark side is a heavy one, and draws the outline.
            if (slope >= length(slopes(point + uphill)) && slope >= length(slopes(point - uphill)))
                edges.emplace_back(slope, point + uphill * 0.7);
        }
    }
    std::ranges::stable_sort(edges, std::greater{}, &std::pair<double, Vec2>::first);
    std::vector<Vec2> points(edges.size());
    std::ranges::transform(edges, points.begin(), &std::pair<double, Vec2>::second);
    return points;
}

/// From each pixel to the nearest contour, or to a little beyond the frame, by two sweeps.
SampledField<double> plainRoom(const Easel& easel, const SampledField<Vec2>& contours) {
    SampledField<double> room = contours.blank<double>();
    room.fill([&](int x, int y) {
        const Vec2 toFrame = glm::min(room.centreOf(x, y), easel.size - room.centreOf(x, y));
        const bool isPlain = length(contours.nearest(x, y)) < plainSlope * plainSlope;
        return isPlain ? 1.5 * std::min(toFrame.x, toFrame.y) : 0;
    });
    const auto relax = [&](int x, int y, int back) {
        const double straight = std::min(room.nearest(x + back, y), room.nearest(x, y + back));
        const double aslant = std::min(room.nearest(x - 1, y + back), room.nearest(x + 1, y + back));
        room.at(x, y) = std::min({room.at(x, y), straight + room.pixel.x, aslant + length(room.pixel)});
    };
    for (int y = 0; y < room.height; ++y)
        for (int x = 0; x < room.width; ++x)
            relax(x, y, -1);
    for (int y = room.height - 1; y >= 0; --y)
        for (int x = room.width - 1; x >= 0; --x)
            relax(x, y, 1);
    return room;
}

/// Packs discs into the plain parts, the largest first.
std::vector<Vortex> placeVortices(const Easel& easel, const SampledField<double>& room, Random& random) {
    const double largest = std::max(std::sqrt(easel.size.x * easel.size.y) / 7, 4 * easel.meanPitch);
    const double smallest = std::max(largest / 5, 2 * easel.meanPitch);
    std::vector<Vortex> vortices;
    for (double radius = largest; radius >= smallest; radius *= 0.85) {
        for (int tries = 0; tries < 2000; ++tries) {
            const double x = random.unit();
            const Vec2 centre = easel.size * Vec2(x, random.unit());
            const auto overlaps = [&](const Vortex& other) {
                return distance(centre, other.centre) < radius + other.radius;
            };
            if (room(centre) < radius || std::ranges::any_of(vortices, overlaps))
                continue;
            vortices.push_back({centre, radius, random.below(2) == 0 ? vortexArms : -vortexArms});
        }
    }
    return vortices;
}

/// Archimedean spirals, whose arms stay a passage apart. Each vortex gives way to the next about its rim.
Vec2 swirlAt(std::span<const Vortex> vortices, Vec2 point, double pitch) {
    Vec2 sum(0);
    for (const Vortex& vortex : vortices) {
        const Vec2 out = point - vortex.centre;
        const double squared = lengthSquared(out) + 1e-6;
        double sway = vortex.radius * vortex.radius / squared;
        sway *= sway;
        sway *= sway;
        const double spread = vortex.arms * pitch / (2 * pi * std::sqrt(squared));
        sum +=
            withAngleDoubled(leftOf(out) + out * spread) * (sway * sway / (squared * (1 + spread * spread)));
    }
    // Far from them all, it leaves the contours to decide.
    return sum / (length(sum) + 1e-3);
}

} // namespace

Vec2 FlowField::wayAt(Vec2 point, Vec2 heading) const {
    const Vec2 twice = doubled(point);
    const Vec2 half =
        twice.x > 0 ? Vec2(length(twice) + twice.x, twice.y) : Vec2(twice.y, length(twice) - twice.x);
    if (lengthSquared(half) < 1e-18)
        return heading;
    return normalize(dot(half, heading) < 0 ? -half : half);
}

FlowField flowOver(const Easel& easel, Random& random) {
    const SampledField<Vec2> slopes = withoutGrain(slopesOf(easel), easel.meanPitch);
    const SampledField<Vec2> contours = contoursOf(slopes, easel.meanPitch);
    const std::vector<Vortex> vortices = placeVortices(easel, plainRoom(easel, contours), random);

    FlowField flow{contours.blank(), edgePoints(slopes)};
    flow.doubled.fill([&](int x, int y) {
        const Vec2 contour = contours.nearest(x, y) / (plainSlope * plainSlope);
        const Vec2 swirl = swirlAt(vortices, contours.centreOf(x, y), easel.pitch.nearest(x, y));
        const Vec2 toFrame = glm::min(contours.centreOf(x, y), easel.size - contours.centreOf(x, y));
        const Vec2 alongFrame(toFrame.y < toFrame.x ? 1e-3 : -1e-3, 0);
        const Vec2 sum = contour * (2 * length(contour) + 0.2) + swirl + alongFrame;
        return sum / (length(sum) + 1e-12);
    });
    flow.doubled = flow.doubled.blurred(0.3 * easel.meanPitch);
    for (const Vortex& vortex : vortices) {
        const double turn = random.between(0, 2 * pi);
        for (int arm = 0; arm < vortexArms; ++arm)
            flow.springs.push_back(vortex.centre + portable::direction(turn + 2 * pi * arm / vortex.arms) *
                                                       (0.9 * easel.pitch(vortex.centre)));
    }
    return flow;
}

} // namespace roulis
