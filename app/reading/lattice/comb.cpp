#include "app/reading/lattice/comb.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <vector>

namespace roulis {

std::optional<Comb> findComb(std::span<const double> places, double leastPitch, double mostPitch,
                             double keenness) {
    if (places.size() < 4)
        return std::nullopt;
    const auto [first, last] = std::ranges::minmax(places);
    const double span = last - first;
    if (span < leastPitch)
        return std::nullopt;
    constexpr double turn = 2 * std::numbers::pi;
    const double step = 1 / (16 * span);
    const double lowest = 1 / std::min(mostPitch, span) - 4 * step;
    const double count = std::ceil((1 / leastPitch - lowest) / step);
    std::vector<std::complex<double>> sums(static_cast<std::size_t>(std::clamp(count, 0.0, 20'000.0)));
    for (const double place : places) {
        std::complex<double> phase = std::polar(1.0, turn * lowest * place);
        const std::complex<double> advance = std::polar(1.0, turn * step * place);
        for (std::complex<double>& sum : sums) {
            sum += phase;
            // Written out, since the library's product stops to look for infinities.
            phase = {phase.real() * advance.real() - phase.imag() * advance.imag(),
                     phase.real() * advance.imag() + phase.imag() * advance.real()};
        }
    }
    std::vector<Comb> peaks;
    double best = 0;
    for (std::size_t at = 1; at + 1 < sums.size(); ++at) {
        if (norm(sums[at]) < norm(sums[at - 1]) || norm(sums[at]) < norm(sums[at + 1]))
            continue;
        const double pitch = 1 / (lowest + step * static_cast<double>(at));
        peaks.push_back(
            {pitch, arg(sums[at]) / turn * pitch, abs(sums[at]) / static_cast<double>(places.size()), span});
        best = std::max(best, peaks.back().coherence);
    }
    if (best < 0.35)
        return std::nullopt;
    return *std::ranges::find_if(peaks, [&](const Comb& comb) { return comb.coherence >= keenness * best; });
}

} // namespace roulis
