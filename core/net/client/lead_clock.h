// How far ahead of the server a client plays, so that its inputs arrive in time. The server reports how far
// its tick has led the client's own count. That does not depend on the lead, so the lead cannot oscillate.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>

namespace roulis {

class LeadClock {
public:
    /// The client's own count of ticks.
    std::int32_t count() const { return count_; }
    /// The race's tick that should have been reached, once the server has reported.
    std::optional<std::int64_t> dueTick() const;

    void report(std::int32_t lag);
    void advance();

private:
    std::int64_t wantedOffset() const;

    std::int32_t count_ = 0;
    std::deque<std::int32_t> lags_;
    std::int64_t offset_ = 0;
};

} // namespace roulis
