// Finds the even spacing of a set of parallel lines.
#pragma once

#include <optional>
#include <span>

namespace roulis {

/// Lines at `offset` and at every `pitch` from there.
struct Comb {
    double pitch = 0;
    double offset = 0;
    double coherence = 0; ///< 1 if every place is on a line, and about 0 if they lie anywhere.
    double span = 0;      ///< From the first place to the last.
};

/// The widest comb whose coherence is at least `keenness` times the best one's. Any fraction of the true
/// pitch fits as well as the pitch itself.
std::optional<Comb> findComb(std::span<const double> places, double leastPitch, double mostPitch,
                             double keenness);

} // namespace roulis
