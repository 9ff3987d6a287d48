#include "core/level/pictures/easel.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// Three to the narrowest passage.
constexpr double easelPixel = 0.6;

/// The share of the pixels at each extreme that may be specks or glints.
constexpr double outlyingShare = 0.005;
/// Less than this between the lightest and the darkest is taken for noise.
constexpr double leastContrast = 0.03;

void stretchContrast(std::vector<double>& darkness) {
    std::vector<double> ranked = darkness;
    const auto rank = [&](std::ptrdiff_t place) {
        std::ranges::nth_element(ranked, ranked.begin() + place);
        return ranked[place];
    };
    const auto outliers = static_cast<std::ptrdiff_t>(outlyingShare * static_cast<double>(ranked.size()));
    // The outliers may be all that there is to see, as in a drawing of a few thin lines.
    for (const std::ptrdiff_t skipped : {outliers, std::ptrdiff_t{0}}) {
        const double lightest = rank(skipped);
        const double range = rank(std::ssize(ranked) - 1 - skipped) - lightest;
        if (range >= leastContrast) {
            for (double& value : darkness)
                value = std::clamp((value - lightest) / range, 0.0, 1.0);
            return;
        }
    }
    std::ranges::fill(darkness, rank(std::ssize(ranked) / 2));
}

} // namespace

SampledField<double> darknessOf(const GreyPicture& picture, int width, int height) {
    SampledField<double> source(picture.width, picture.height,
                                Vec2(width, height) / Vec2(picture.width, picture.height));
    std::ranges::transform(picture.greys, source.values.begin(), [](int grey) { return 1 - grey / 255.0; });
    if (picture.width > width)
        source = source.blurred(0.35);
    SampledField<double> darkness(width, height, Vec2(1));
    darkness.fill([&](int x, int y) { return source(darkness.centreOf(x, y)); });
    stretchContrast(darkness.values);
    return darkness;
}

Easel setUpEasel(const GreyPicture& picture, glm::ivec2 passages, ByShade pitch) {
    double wallsPerUnit = 0;
    for (const double shade : darknessOf(picture, passages.x, passages.y).values)
        wallsPerUnit += 1 / pitch.at(shade) / (passages.x * passages.y);
    const Vec2 size = glm::ceil(Vec2(passages) / wallsPerUnit);
    const glm::ivec2 pixels(glm::ceil(size / easelPixel));
    SampledField<double> darkness = darknessOf(picture, pixels.x, pixels.y);
    darkness.pixel = size / Vec2(pixels);
    SampledField<double> pitches = darkness.blurred(0.5 / wallsPerUnit);
    for (double& value : pitches.values)
        value = pitch.at(value);
    return {size, std::move(darkness), std::move(pitches), 1 / wallsPerUnit};
}

} // namespace roulis
