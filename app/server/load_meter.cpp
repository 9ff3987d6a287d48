#include "app/server/load_meter.h"

#include "core/base/system.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

std::string millisecondsJson(std::vector<double>& seconds) {
    std::ranges::sort(seconds);
    const auto at = [&](std::size_t percent) { return seconds[(seconds.size() - 1) * percent / 100] * 1000; };
    return fmt::format(R"({{"median":{:.3f},"p99":{:.3f},"max":{:.3f}}})", at(50), at(99), at(100));
}

} // namespace

std::optional<std::string> LoadMeter::advance(Host& host, std::int64_t ticks) {
    const auto start = std::chrono::steady_clock::now();
    const double used = threadSeconds();
    host.advance(ticks);
    if (ticksPerReport_ == 0)
        return std::nullopt;
    processorSeconds_.push_back(threadSeconds() - used);
    wallSeconds_.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    connectionSeconds_ += static_cast<double>(ticks * host.server().connectionCount()) / ticksPerSecond;
    if ((ticks_ += ticks) < ticksPerReport_)
        return std::nullopt;

    const double rate = static_cast<double>(host.takeBytesSent()) / std::max(connectionSeconds_, 1.0);
    std::string line = eventJson("stats", {{"rooms", std::to_string(host.server().roomCount())},
                                           {"connections", std::to_string(host.server().connectionCount())},
                                           {"tick_ms", millisecondsJson(wallSeconds_)},
                                           {"tick_cpu_ms", millisecondsJson(processorSeconds_)},
                                           {"bytes_per_second_each", jsonNumber(std::round(rate))},
                                           {"resident_kb", std::to_string(residentBytes() / 1000)}});
    *this = LoadMeter(static_cast<int>(ticksPerReport_ / ticksPerSecond));
    return line;
}

} // namespace roulis
