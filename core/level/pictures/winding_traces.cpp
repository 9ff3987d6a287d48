#include "core/level/pictures/winding_traces.h"

#include "core/level/pictures/trace_easing.h"
#include "core/level/pictures/zero_lines.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// More rounds give longer and straighter stripes.
constexpr int stripeRounds = 20;
/// Of the wanted wavelength, in each round.
constexpr double stripeGain = 1.6;
constexpr double edgeSway = 3;
/// Stripes grow wider than the filter favours, by this factor.
constexpr double stripeSpread = 1.12;
constexpr int easingRounds = 5;
constexpr int diffusionSteps = 5;
/// Five steps that each take this share leave a half.
constexpr double diffusedShare = 0.1294;

/// One step, with a rate for each pixel. The sign changes across the frame, which is a wall like any other.
void diffuse(std::vector<double>& values, std::vector<double>& spare, const SampledField<double>& rates) {
    const std::size_t width = rates.width;
    const std::size_t count = values.size();
    for (std::size_t row = 0; row < count; row += width) {
        for (std::size_t at = row; at < row + width; ++at) {
            const double beside = (at == row ? -values[at] : values[at - 1]) +
                                  (at + 1 == row + width ? -values[at] : values[at + 1]);
            spare[at] = values[at] + rates.values[at] * (beside - 2 * values[at]);
        }
    }
    for (std::size_t at = 0; at < count; ++at) {
        const double beside = (at < width ? -spare[at] : spare[at - width]) +
                              (at + width >= count ? -spare[at] : spare[at + width]);
        values[at] = spare[at] + rates.values[at] * (beside - 2 * spare[at]);
    }
}

/// If a blur keeps the share s of a wave, this keeps 4 s (1 - s): all of the wave that the blur halves.
void keepWavelength(std::vector<double>& values, const SampledField<double>& rates) {
    std::vector<double> spare(values.size());
    for (int step = 0; step < diffusionSteps; ++step)
        diffuse(values, spare, rates);
    std::vector<double> wider = values;
    for (int step = 0; step < diffusionSteps; ++step)
        diffuse(wider, spare, rates);
    for (std::size_t at = 0; at < values.size(); ++at)
        values[at] = 4 * (values[at] - wider[at]);
}

} // namespace

std::vector<Trace> windingTraces(const Easel& easel, Random& random) {
    // A wave is two passages long.
    SampledField<double> rates = easel.pitch;
    for (double& value : rates.values)
        value = diffusedShare / (2 - 2 * portable::cos(pi * stripeSpread * rates.pixel.x / value));

    // The filtered picture changes sign just on its edges and on the frame, so walls come to lie along them.
    std::vector<double> edges = easel.darkness.values;
    for (double& value : edges)
        value += 0.1;
    keepWavelength(edges, rates);
    SampledField<double> stripes = rates.blank();
    stripes.fill([&](int, int) { return random.between(-0.5, 0.5); });
    for (int round = 0; round < stripeRounds; ++round) {
        for (std::size_t at = 0; at < edges.size(); ++at) {
            const double grown = stripeGain * stripes.values[at] + edgeSway * edges[at];
            stripes.values[at] = grown / std::sqrt(1 + grown * grown);
        }
        keepWavelength(stripes.values, rates);
        keepWavelength(stripes.values, rates);
    }
    std::vector<Trace> traces = zeroLines(stripes, random);
    easeTraces(easel, traces, easingRounds);
    return traces;
}

} // namespace roulis
