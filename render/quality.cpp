#include "render/quality.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace roulis {
namespace {

constexpr std::array<std::string_view, 4> choiceNames{"low", "medium", "high", "auto"};

constexpr std::array<Quality, 6> ladder{{{Tier::high, 1},
                                         {Tier::medium, 1},
                                         {Tier::low, 1},
                                         {Tier::low, 0.75},
                                         {Tier::low, 0.6},
                                         {Tier::low, 0.5}}};
constexpr int lowRung = 2;

/// Sharpness is worth more than shadows, so the picture shrinks only when play would otherwise suffer.
constexpr double slowMilliseconds = 26;
constexpr double crawlingMilliseconds = 45;
constexpr double spareMilliseconds = 17.5; ///< Just over a 60 Hz display's own pace.

constexpr std::size_t fewestFrames = 7;
constexpr double shortestTrialMilliseconds = 600;

} // namespace

std::string_view nameOf(QualityChoice choice) {
    return choice ? choiceNames[static_cast<std::size_t>(*choice)] : choiceNames.back();
}

Result<QualityChoice> parseQuality(std::string_view name) {
    for (const QualityChoice choice : std::array<QualityChoice, 4>{{{}, Tier::low, Tier::medium, Tier::high}})
        if (nameOf(choice) == name)
            return Result<QualityChoice>(tl::in_place, choice);
    return unknownName("quality", name, choiceNames);
}

QualityGovernor::QualityGovernor(bool softwareRasteriser)
    : rung_(softwareRasteriser ? lowRung : 0), worstRung_(ladder.size() - 1) {}

Quality QualityGovernor::quality() const {
    return ladder[rung_];
}

void QualityGovernor::record(double frameMilliseconds) {
    recent_.push_back(frameMilliseconds);
    if (recent_.size() < fewestFrames ||
        std::accumulate(recent_.begin(), recent_.end(), 0.0) < shortestTrialMilliseconds)
        return;
    std::ranges::sort(recent_);
    const double median = recent_[recent_.size() / 2];
    recent_.clear();

    const std::optional<double> above = std::exchange(millisecondsAbove_, std::nullopt);
    if (above && rung_ > lowRung && median > *above * 0.92) {
        // Something else is the bottleneck, so the blur bought nothing.
        worstRung_ = bestRung_ = --rung_;
    } else if (median > (rung_ < lowRung ? slowMilliseconds : crawlingMilliseconds) && rung_ < worstRung_) {
        millisecondsAbove_ = median;
        ++rung_;
        bestRung_ = std::min(rung_, lowRung);
    } else if (median < spareMilliseconds && rung_ > std::min(bestRung_, lowRung)) {
        --rung_;
    }
}

} // namespace roulis
