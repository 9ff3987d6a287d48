#include "core/net/client/lead_clock.h"

#include <algorithm>

namespace roulis {
namespace {

/// Three seconds of snapshots.
constexpr std::size_t lagsKept = 90;
/// Covers four more packets lost in a row than were lately.
constexpr int marginTicks = 9;
/// A longer stall is taken as an accident, and not as the way that this connection is.
constexpr int mostJitterTicks = 48;

/// In play, the lead grows or shrinks by one tick in this many.
constexpr int ticksPerGain = 4;
constexpr int ticksPerLoss = 24;
/// A larger error is put right at once.
constexpr int mostSlewedTicks = 60;

} // namespace

std::optional<std::int64_t> LeadClock::dueTick() const {
    return lags_.empty() ? std::nullopt : std::optional(count_ + offset_);
}

std::int64_t LeadClock::wantedOffset() const {
    const auto [least, most] = std::ranges::minmax(lags_);
    return std::min<std::int64_t>(most, std::int64_t{least} + mostJitterTicks) + marginTicks;
}

void LeadClock::report(std::int32_t lag) {
    const bool isFirst = lags_.empty();
    lags_.push_back(lag);
    if (lags_.size() > lagsKept)
        lags_.pop_front();
    const std::int64_t wanted = wantedOffset();
    const bool inCountdown = count_ + std::max(offset_, wanted) < 0;
    if (isFirst || inCountdown || std::abs(wanted - offset_) > mostSlewedTicks)
        offset_ = wanted;
}

void LeadClock::advance() {
    ++count_;
    if (lags_.empty() || count_ % ticksPerGain != 0)
        return;
    const std::int64_t wanted = wantedOffset();
    if (wanted > offset_)
        ++offset_;
    else if (wanted < offset_ && count_ % ticksPerLoss == 0)
        --offset_;
}

} // namespace roulis
