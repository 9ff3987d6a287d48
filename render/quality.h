// How much work a picture gets, and the governor that chooses it from measured frame times.
#pragma once

#include "core/base/result.h"

#include <optional>
#include <vector>

namespace roulis {

enum class Tier { low, medium, high };

/// A fixed tier, or none for automatic.
using QualityChoice = std::optional<Tier>;

/// "auto", "low", "medium" or "high".
std::string_view nameOf(QualityChoice choice);
Result<QualityChoice> parseQuality(std::string_view name);

struct Quality {
    Tier tier = Tier::high;
    double scale = 1; ///< The scene is drawn this much smaller, each way, and stretched to fit.

    bool operator==(const Quality&) const = default;
};

/// Steps down while frames are slow, and back up when there is time to spare.
class QualityGovernor {
public:
    /// A software rasteriser starts at the low tier, and anything else at the top.
    explicit QualityGovernor(bool softwareRasteriser);

    Quality quality() const;

    /// The time from one frame to the next, while they follow each other with no pause.
    void record(double frameMilliseconds);

private:
    int rung_;
    int bestRung_ = 0; ///< Those above it have proved too slow.
    /// The median time on the rung above, until this rung has shown whether the step down was worth it.
    std::optional<double> millisecondsAbove_;
    int worstRung_;
    std::vector<double> recent_;
};

} // namespace roulis
