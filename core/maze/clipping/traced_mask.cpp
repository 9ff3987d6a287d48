#include "core/maze/clipping/traced_mask.h"

#include "core/maze/clipping/shade.h"
#include "core/maze/disjoint_sets.h"
#include "core/maze/stencil.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

namespace roulis {
namespace {

constexpr double mostShadeSamples = 6e6;
/// The marble rolls freely wherever it is this far inside the outline.
constexpr double rollingDepth = 0.52;
constexpr double bridgeRadius = 0.65;
constexpr std::uint32_t noSample = UINT32_MAX;

/// Blurred just enough to lose the stairs of its pixels.
Shade shadeOf(const Mask& mask, const Box& frame) {
    const Vec2 pixel = frame.size() / Vec2(mask.width, mask.height);
    const Box padded = frame.grown(1);
    const double fineness = std::min(8.0, std::sqrt(mostShadeSamples / (padded.size().x * padded.size().y)));
    Shade shade(frame.grown(1 + 2 / fineness), fineness);
    constexpr int across = 3;
    for (std::size_t slot = 0; slot < shade.count(); ++slot) {
        const Vec2 corner = shade.placeOf(slot) - shade.spacing() / 2 - frame.min;
        int covered = 0;
        for (int part = 0; part < across * across; ++part) {
            const Vec2 offset = (Vec2(part % across, part / across) + 0.5) * (shade.spacing() / across);
            const glm::ivec2 at = glm::floor((corner + offset) / pixel);
            covered += mask.has(at.x, at.y) ? 1 : 0;
        }
        shade[slot] = static_cast<float>(covered) / (across * across);
    }
    // Each pixel of a small mask may be a feature, but those of a large one are only stairs.
    const double blurPixels = std::max(mask.width, mask.height) > 64 ? 1.4 : 0.6;
    shade.blur(std::max(1, static_cast<int>(blurPixels * std::min(pixel.x, pixel.y) * fineness)));
    return shade;
}

/// For each sample, the nearest of the sources, or very nearly.
template <class IsSource>
std::vector<std::uint32_t> nearestSamples(const Shade& shade, IsSource isSource) {
    std::vector<std::uint32_t> nearest(shade.count());
    const auto count = static_cast<std::uint32_t>(shade.count());
    for (std::uint32_t slot = 0; slot < count; ++slot)
        nearest[slot] = isSource(slot) ? slot : noSample;
    const auto row = static_cast<std::uint32_t>(shade.size().x);
    for (std::uint32_t visit = 0; visit < 2 * count; ++visit) {
        const bool rising = visit < count;
        const std::uint32_t slot = rising ? visit : 2 * count - 1 - visit;
        if (nearest[slot] == slot)
            continue;
        const auto away = [&, here = shade.placeOf(slot)](std::uint32_t source) {
            return source == noSample ? infinity : lengthSquared(shade.placeOf(source) - here);
        };
        for (const std::uint32_t step : {1U, row - 1, row, row + 1})
            if (const std::uint32_t other = rising ? slot - step : slot + step;
                other < count && nearest[other] != nearest[slot] &&
                away(nearest[other]) < away(nearest[slot]))
                nearest[slot] = nearest[other];
    }
    return nearest;
}

/// The samples on which the marble rolls freely, in the groups that touch.
struct RollingGround {
    explicit RollingGround(const Shade& shade) : samples(shade.count()), parts(shade.count()) {
        const std::vector<std::uint32_t> shore =
            nearestSamples(shade, [&](std::uint32_t slot) { return !shade.isInside(slot); });
        const auto row = static_cast<std::uint32_t>(shade.size().x);
        for (std::uint32_t slot = row + 1; slot < shade.count(); ++slot) {
            if (distance(shade.placeOf(slot), shade.placeOf(shore[slot])) < rollingDepth)
                continue;
            samples[slot] = true;
            ++partCount;
            for (const std::uint32_t step : {1U, row - 1, row, row + 1})
                partCount -= samples[slot - step] && parts.join(slot, slot - step) ? 1 : 0;
        }
    }

    std::vector<bool> samples;
    DisjointSets parts;
    std::uint32_t partCount = 0;
};

/// Always by the shortest bridge that is left.
void bridgeGround(Shade& shade, RollingGround ground) {
    if (ground.partCount < 2)
        return;
    const std::vector<std::uint32_t> nearest =
        nearestSamples(shade, [&](std::uint32_t slot) { return ground.samples[slot]; });
    std::vector<std::tuple<double, std::uint32_t, std::uint32_t>> spans;
    const auto row = static_cast<std::uint32_t>(shade.size().x);
    for (std::uint32_t slot = row; slot < shade.count(); ++slot)
        for (const std::uint32_t other : {nearest[slot - 1], nearest[slot - row]})
            if (const std::uint32_t own = nearest[slot];
                own != noSample && other != noSample && !ground.parts.together(own, other))
                spans.emplace_back(distance(shade.placeOf(own), shade.placeOf(other)), own, other);
    std::ranges::sort(spans);
    for (const auto& [span, from, to] : spans)
        if (ground.parts.join(from, to))
            shade.stamp({shade.placeOf(from), shade.placeOf(to)}, bridgeRadius);
}

} // namespace

TracedMask traceMask(const Mask& mask, const Box& frame) {
    Shade shade = shadeOf(mask, frame);
    RollingGround ground(shade);
    const std::uint32_t pieces = ground.partCount;
    if (pieces == 0)
        return {{}, 0};
    if (!mask.struts.empty()) {
        for (const Segment& strut : strutsIn(frame, mask))
            shade.stamp(strut, bridgeRadius);
        ground = RollingGround(shade);
    }
    bridgeGround(shade, std::move(ground));
    return {shade.contours(), pieces};
}

} // namespace roulis
